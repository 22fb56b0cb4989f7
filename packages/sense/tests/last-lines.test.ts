import { expect, test } from 'vitest'
import { lastLines } from '../src/index.ts'

test.each([
  [13, 'one\ntwo\nthree'],
  [12, 'two\nthree'],
  [9, 'two\nthree'],
  [8, 'three'],
  [4, ''],
])('keeps the whole lines that fit in %i characters', (maxChars, kept) => {
  expect(lastLines('one\ntwo\nthree', maxChars)).toBe(kept)
})
