import { copyFileSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { stage } from '../../../tests/support/story.ts'

// One store for each released schema, as that release wrote it. These files never change.
const RELEASED = join(import.meta.dirname, 'released')

function rowsOf(file) {
  const db = new Database(file)
  const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'meta'`).pluck().all()
  const rows = Object.fromEntries(tables.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()]))
  db.close()
  return rows
}

test.each(readdirSync(RELEASED))('%s opens whole, and its lessons are still recalled', (name) => {
  const { engine, home, session } = stage()
  mkdirSync(home)
  copyFileSync(join(RELEASED, name), engine.paths.database)
  const written = rowsOf(engine.paths.database)
  expect(engine.store().check()).toEqual([])
  expect(rowsOf(engine.paths.database)).toMatchObject(written)
  expect(
    engine
      .store()
      .retros.list()
      .map(({ title }) => title),
  ).toContain('Seed the carts')

  const one = session('/home/dev/shop')
  expect(one.prompt('端口').context).toContain('释放端口')
  expect(one.failNpm().context).toContain('pnpm install')
  expect(one.bash('python app.py', 'sqlite3.OperationalError: no such table: carts', 1).context).toContain('make seed')
  expect(one.stop().problem).toBeUndefined()
})
