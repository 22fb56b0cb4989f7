import { readdirSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { WINDOW_STEPS } from '@immune/distill'
import { SIGNATURE_VERSION } from '@immune/sense'
import { readFaults, SHARED } from '@immune/store'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { stage } from '../../../tests/support/story.ts'

const DAY_MS = 86_400_000

function rowsIn({ paths }, table) {
  const db = new Database(paths.database, { readonly: true })
  const count = db.prepare(`SELECT count(*) FROM ${table}`).pluck().get()
  db.close()
  return count
}

test('a 10,000-call turn is learned from, and only its last steps are kept', () => {
  const { session, engine } = stage()
  const one = session()
  one.prompt()
  one.failNpm()
  one.bash('pnpm install')
  for (let n = 0; n < 10_000; n++)
    one.bash(`node step${n}.js`, `${n % 10 ? 'fine' : 'Error: boom'} ${'x'.repeat(900)}`, Number(n % 10 === 0))
  expect(one.stop()).toMatchObject({
    learned: expect.arrayContaining([{ id: expect.any(String), advice: expect.stringContaining('pnpm') }]),
  })
  expect([rowsIn(engine, 'steps'), rowsIn(engine, 'occurrences')]).toEqual([WINDOW_STEPS, 1001])
})

test('old raw events and idle spools are pruned, and antibodies are not', () => {
  let now = Date.now()
  const { teach, session, engine } = stage({ now: () => now })
  teach()
  const old = session()
  old.bash('ls', '', 0, { id: 'call-1' })
  old.stop()
  for (const file of readdirSync(engine.paths.spool, { recursive: true }))
    utimesSync(join(engine.paths.spool, file), 0, 0)
  now += 100 * DAY_MS
  engine.settle()
  expect(['steps', 'seen_calls', 'antibodies'].map((table) => rowsIn(engine, table))).toEqual([0, 0, 1])
  expect(readdirSync(engine.paths.spool, { recursive: true })).toEqual(['state'])
  expect(session().prompt().context).toContain('pnpm')
})

test('only the latest sessions keep their steps', () => {
  const { session, engine } = stage()
  for (let n = 0; n < 100; n++) {
    const one = session()
    one.bash('ls')
    one.stop()
  }
  expect(rowsIn(engine, 'steps')).toBe(65)
})

test('antibodies from an older signature scheme are signed again from their error lines', () => {
  const { teach, session, engine } = stage()
  const store = engine.store()
  store.antibodies.save({ ...store.antibodies.find(teach().learned[0].id), signatures: ['older'] })
  expect(session().failNpm().context).toBe('')
  store.setNote('tidied', { at: Date.now(), signatureVersion: SIGNATURE_VERSION - 1 })
  engine.settle()
  expect(session().failNpm().context).toContain('pnpm')
})

test('a job that a crash left in the queue is run by the next process', () => {
  const { teach, engine, newEngine } = stage()
  const { learned, session } = teach()
  const store = engine.store()
  const row = store.sessions.find(session)
  store.antibodies.delete(store.antibodies.find(learned[0].id))
  store.sessions.save({ ...row, distilledSeq: 0 })
  store.jobs.add({ kind: 'distill', subject: row.n, project: row.project })
  expect(newEngine().settle().learned).toEqual(learned)
  expect(store.jobs.count('distill')).toBe(0)
})

test('a running host follows when its home folder is deleted', () => {
  const { teach, session, newEngine, home, cwd } = stage()
  teach()
  rmSync(home, { recursive: true })
  expect(session().prompt().context).toBe('')
  teach()
  expect(session(cwd, newEngine()).prompt().context).toContain('pnpm')
})

test("Immune's own faults enter the atlas once", () => {
  const { engine } = stage()
  engine.store()
  engine.report('adapter', new Error('the payload had no session'))
  engine.settle()
  engine.settle()
  const db = new Database(engine.paths.database, { readonly: true })
  expect(db.prepare('SELECT * FROM errors').all()).toMatchObject([
    { project: SHARED, kind: 'dev', name: 'adapter', count: 1 },
  ])
  db.close()
})

test('a skeleton is whole when its turn was taken in piece by piece', () => {
  const { session, engine } = stage()
  const one = session()
  one.prompt('first task')
  one.prompt('rename the basket')
  one.bash("sed -i 's/basket/cart/' a.js")
  engine.settle()
  one.send({ type: 'tool', tool: 'write', input: { file_path: 'b.js', content: 'x' }, output: 'ok' })
  one.stop()
  expect(engine.store().retros.list()).toMatchObject([{ title: 'rename the basket', done: 'Changed a.js, b.js.' }])
})

test('events whose session state is lost are reported, and wait', () => {
  const { session, engine, cwd } = stage()
  const one = session()
  one.failNpm()
  one.bash('pnpm install')
  rmSync(join(engine.paths.spool, 'state'), { recursive: true })
  expect([engine.settle().learned, engine.settle().learned]).toEqual([[], []])
  expect(readFaults(engine.paths.faults)).toMatchObject([{ where: 'spool' }])
  one.send({ type: 'start', cwd, source: 'resume' })
  expect(one.stop().learned).toHaveLength(1)
})
