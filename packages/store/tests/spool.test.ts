import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { fileSpool, spoolName } from '../src/index.ts'

test('each entry is read once, and a torn one does not spoil the next', () => {
  const folder = scratchFolder()
  const spool = fileSpool(folder)
  spool.append('s', { n: 1 })
  appendFileSync(join(folder, 's.jsonl'), '\n{"n":')
  const first = spool.read('s', undefined)
  spool.append('s', { n: 3 })
  const second = spool.read('s', first.mark)
  expect([first.entries, second.entries]).toEqual([[{ n: 1 }], [{ n: 3 }]])
  expect(spool.hasMore('s', second.mark)).toBe(false)
})

test('a mark left from a dropped file does not hide a new one', () => {
  const spool = fileSpool(scratchFolder())
  spool.append('s', { at: 1 })
  const { mark } = spool.read('s', undefined)
  expect([spool.drop('s', 0), spool.drop('s', Infinity)]).toEqual([false, true])
  spool.append('s', { at: 2 })
  expect(spool.read('s', mark).entries).toEqual([{ at: 2 }])
})

test('a session id cannot name a path', () => {
  expect(spoolName('../../a/b')).toMatch(/^[\w-]+$/)
  expect(spoolName('a/b')).not.toBe(spoolName('a_b'))
})
