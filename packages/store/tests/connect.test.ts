import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { Store } from '../src/index.ts'

function alter(file, script) {
  new Database(file).exec(script).close()
}

function expectRefusal(file, problem) {
  const before = readFileSync(file)
  expect(() => new Store(file)).toThrow(expect.objectContaining({ problem, message: expect.stringContaining(file) }))
  expect(readFileSync(file).equals(before)).toBe(true)
}

test('a new store and its folder are private to the user', () => {
  const file = join(scratchFolder(), 'new/immune.sqlite')
  new Store(file).close()
  expect([statSync(dirname(file)).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600])
})

test("another program's database and a file that is no database are left untouched", () => {
  const [foreign, text] = ['other.db', 'notes.txt'].map((name) => join(scratchFolder(), name))
  alter(foreign, 'CREATE TABLE orders (id)')
  writeFileSync(text, 'These are my notes, and they are longer than a database header would be. '.repeat(5))
  expectRefusal(foreign, 'foreign')
  expectRefusal(text, 'corrupt')
})

test('a newer schema is used when it says that this one may, and refused when not', () => {
  const file = join(scratchFolder(), 'immune.sqlite')
  new Store(file).close()
  alter(file, "PRAGMA user_version = 99; ALTER TABLE antibodies ADD COLUMN later TEXT NOT NULL DEFAULT ''")
  const store = new Store(file)
  expect(store.check()).toEqual([])
  store.close()
  alter(file, "UPDATE meta SET value = '99' WHERE key = 'oldestSchema'")
  expectRefusal(file, 'newer')
})
