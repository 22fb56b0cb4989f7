import { readFileSync, writeFileSync } from 'node:fs'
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
  ['a file that is not JSON', { settings: '{ "guard": "ask", }' }, 'ask'],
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
