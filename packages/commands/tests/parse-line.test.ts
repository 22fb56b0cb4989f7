import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseLine } from '../src/parse-line.ts'

const command: any = { name: 'edit', args: '<id> <text...>', options: { when: { value: 'line' }, all: {} } }

test.each([
  ['a1 Use "pnpm"; it isn\'t $(npm) --force', ['a1', 'Use "pnpm"; it isn\'t $(npm) --force'], {}],
  [' a1 "one  quoted text" --all', ['a1', 'one  quoted text'], { all: true }],
  ['--when "no such table" a1 C:\\dev\\x', ['a1', 'C:\\dev\\x'], { when: 'no such table' }],
  ['a1 "--all" --when=x', ['a1', '--all'], { when: 'x' }],
])('%s', (line, args, options) => expect(parseLine(command, line)).toEqual({ args, options }))

test.each([
  ['a1', '<text...> is missing'],
  ['--nope a1 x', '--nope is not an option'],
  ['a1 x --when', '--when needs a value'],
])('%s is refused', (line, message) => expect(() => parseLine(command, line)).toThrow(message))

test('free text comes through as typed', async () => {
  const texts = fc.string().filter((text) => !/--(when|all|json)/.test(text))
  await fc.assert(
    fc.property(texts, (text) => {
      expect(parseLine(command, `a1 x ${text} y`).args[1]).toBe(`x ${text} y`)
    }),
    { seed: 1 },
  )
})
