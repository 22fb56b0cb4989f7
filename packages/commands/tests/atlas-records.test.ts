import { join } from 'node:path'
import { expect, test } from 'vitest'
import { allBytes, repository } from '../../../tests/support/scratch.ts'
import { T0, write } from '../../history/tests/logs.ts'
import { homeBench } from './past.ts'

const MISSING = 'npm error Missing script: "lint"'

function record(id, message, more = {}) {
  const fields = { id, kind: 'exit', name: 'bash', message, count: 1, first: T0, last: T0, sessions: ['s1'], ...more }
  return { key: [fields.kind, fields.name, message].join('\0'), ...fields }
}
const lint = (more = {}) => record('e1', `exit code 1 · npm run lint · ${MISSING}`, more)
const retro = (more = {}) => ({
  id: 'r1',
  at: T0 + 60_000,
  title: 'Lint the shop',
  cause: 'The lint script is missing',
  lesson: 'Linting is part of `npm run check`.',
  errorIds: ['e1'],
  sessionId: 's1',
  ...more,
})

function atlasBench() {
  const bench = homeBench()
  const take = (file, more = {}) => {
    const text = `\uFEFF${JSON.stringify({ version: 3, records: [], retros: [], ...file })}`
    return bench.run(`import ${write(join(bench.root, 'records.json'), text)}`, more)
  }
  return { ...bench, take }
}

test("a retro's lesson answers its own error, and not the turn's others", async () => {
  const { take, session } = atlasBench()
  const other = record('e2', 'exit code 128 · git push · fatal: no upstream branch')
  const { text } = await take({ records: [lint(), other], retros: [retro({ errorIds: ['e2', 'e1', 'gone'] })] })
  expect(text).toContain('Imported 2 errors and 1 retro, which gave 1 antibody')
  expect(session().bash('npm run lint', MISSING, 1).context).toContain('npm run check')
  expect(session().bash('git push', 'fatal: no upstream branch', 128).context).toBe('')
})

test('importing again changes nothing, from any folder; a later file adds only what is new', async () => {
  const { take, engine, elsewhere, totals } = atlasBench()
  const file = { records: [lint({ count: 3 })], retros: [retro()] }
  await take(file)
  engine.settle()
  const revision = engine.store().revision()
  expect((await take(file, { cwd: elsewhere })).data).toMatchObject({ errors: 0, retros: 0, known: 2 })
  expect(engine.store().revision()).toBe(revision)
  await take({ ...file, records: [lint({ count: 5, last: T0 + 1000 })] })
  expect(totals().errors).toBe(5)
  await take({ ...file, records: [lint({ first: T0 + 5000, last: T0 + 5000 })] })
  expect(totals().errors).toBe(6)
})

test("entries go to the project that their session's log, folder or files name", async () => {
  const { take, run, root, elsewhere, dshLog, engine } = atlasBench()
  const site = repository(join(root, 'site'))
  dshLog({ id: 's1', cwd: elsewhere, steps: [] })
  const retros = [
    retro(),
    retro({ id: 'r2', sessionId: 's2', files: [join(site, 'src/a.ts')], lesson: 'Build first.' }),
  ]
  const { data } = await take({ records: [lint({ count: 4, sessions: ['s1', 's2'] })], retros })
  expect(data).toMatchObject({ unplaced: 0, projects: [elsewhere, site] })
  expect((await run('list')).data).toEqual([])
  expect((await run('list', { cwd: site })).data).toMatchObject([{ advice: 'Build first.' }])
  const [{ signatures }] = (await run('list', { cwd: elsewhere })).data
  expect(
    engine
      .store()
      .projects.all()
      .map(({ n }) => engine.store().errors.find(n, signatures[0]).count),
  ).toEqual([2, 2])
})

test('automatic retros, reused ids, derived essences and unreadable entries are left out', async () => {
  const { take, run, engine } = atlasBench()
  const retros = [
    retro({ essence: '规则：Linting is p' }),
    retro({ id: 'r2', auto: true, lesson: '(to do)' }),
    { id: 'r3' },
  ]
  const { data } = await take({ records: [lint({ first: T0 + 70_000 }), null, { key: 'k', kind: 'odd' }], retros })
  expect(data).toMatchObject({ errors: 1, retros: 1, automatic: 1, unreadable: 3 })
  expect((await run('list')).data).toMatchObject([{ signatures: [] }])
  expect(engine.store().retros.list()).toMatchObject([{ essence: 'Linting is part of `npm run check`.' }])
})

test('a lesson whose error came back over 90 seconds later has failed', async () => {
  for (const [last, verdict] of [
    [140_000, 'untested'],
    [160_000, 'failed'],
  ] as const) {
    const { take, run } = atlasBench()
    await take({ records: [lint({ last: T0 + last })], retros: [retro()] })
    expect((await run('list')).data).toMatchObject([{ verdict }])
  }
})

test('nothing secret is stored, whole or cut, and risky advice waits for approval', async () => {
  const { take, run, home } = atlasBench()
  const secret = ['ghp', 'x7Kq'.repeat(9)].join('_')
  const records = [
    record('e1', `exit code 1 · git push https://${secret}@example.com/a · fatal: refused ${secret.slice(0, 15)}…`),
    record('e2', `401 for key ${secret}`, { kind: 'agent', name: 'agent-step' }),
    record('e3', `Error: ${secret} was refused`, { kind: 'tool', name: 'fetch' }),
    record('e4', 'exit code 2'),
  ]
  const retros = [retro({ title: secret, done: secret, tags: [secret], lesson: 'Get it from https://example.com/a.' })]
  expect((await take({ version: 2, records, retros })).data).toMatchObject({ errors: 4, retros: 1 })
  expect(allBytes(home).toString().toLowerCase()).not.toContain('x7kq')
  expect((await run('list')).data).toMatchObject([{ status: 'pending' }])
})
