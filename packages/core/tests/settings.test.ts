import { readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { stage } from '../../../tests/support/story.ts'
import { saveSettings } from '../src/index.ts'

test('the environment outranks the file, which outranks the host', () => {
  const { engine } = stage({
    env: { IMMUNE_GUARD: 'Ask', IMMUNE_GLOBAL_LIBRARY: '0' },
    settings: { guard: 'warn', repeatLimit: 3 },
    hostSettings: { guard: 'deny', repeatLimit: 9, order: 5 },
  })
  expect(engine.settings()).toMatchObject({
    values: { guard: 'ask', globalLibrary: false, repeatLimit: 3, order: 5, maxSilentSteps: 2 },
    sources: { guard: 'environment', repeatLimit: 'settings.json', order: 'host' },
    problems: [],
  })
})

test('a bad value spoils only its own key, and the message says what it accepts', () => {
  const { values, problems } = stage({ settings: { repeatLimit: -1, maxSilentSteps: 5, colour: 1 } }).engine.settings()
  expect(values).toMatchObject({ repeatLimit: 0, maxSilentSteps: 5 })
  expect(problems).toEqual([
    'settings.json: repeatLimit accepts a whole number from 0 to 1000, not -1',
    'settings.json: colour is not a setting',
  ])
})

test.each([
  ['a misspelt mode', { env: { IMMUNE_GUARD: 'denny' } }, 'deny'],
  ['a bad value over a good one', { env: { IMMUNE_GUARD: '?' }, settings: { guard: 'deny' } }, 'deny'],
  ['a file that is not JSON', { settings: '{ "guard": "ask" "order": 1 }' }, 'ask'],
  ['a broken file that names two modes', { settings: '{ # "guard": "off"\n "guard": "ask" }' }, 'deny'],
])('%s does not weaken the guard', (_, options, guard) => {
  expect(stage(options).engine.settings()).toMatchObject({ values: { guard }, problems: [expect.any(String)] })
})

test('a file saved by Notepad is read, and saving keeps its other keys', () => {
  const { engine } = stage({ settings: '\uFEFF{\r\n  "repeatLimit": 4\r\n}\r\n' })
  expect(engine.settings().values.repeatLimit).toBe(4)
  saveSettings(engine.paths.settings, { ignore: 'npm warn, note:' })
  expect(engine.settings().values).toMatchObject({ repeatLimit: 4, ignore: ['npm warn', 'note:'] })
})

test('a file that cannot be read is never overwritten', () => {
  const { engine } = stage({ settings: {} })
  writeFileSync(engine.paths.settings, '{ "order": 1,, }')
  expect(() => saveSettings(engine.paths.settings, { guard: 'ask' })).toThrow(/cannot be read as JSON/)
  expect(readFileSync(engine.paths.settings, 'utf8')).toBe('{ "order": 1,, }')
})

test('comments and a trailing comma are read, and saving does not lose the comments', () => {
  const { engine } = stage({ settings: '{\n  // "guard": "off",\n  "guard": "deny",\n}' })
  expect(engine.settings()).toMatchObject({ values: { guard: 'deny' }, problems: [] })
  expect(() => saveSettings(engine.paths.settings, { order: 1 })).toThrow('has comments')
})

test('saving writes through a link, and takes a list as it is printed', () => {
  const { engine, root } = stage({ settings: {} })
  renameSync(engine.paths.settings, `${root}/dotfile.json`)
  symlinkSync(`${root}/dotfile.json`, engine.paths.settings)
  saveSettings(engine.paths.settings, { ignore: '["a,b","c"]' })
  expect(JSON.parse(readFileSync(`${root}/dotfile.json`, 'utf8'))).toEqual({ ignore: ['a,b', 'c'] })
})
