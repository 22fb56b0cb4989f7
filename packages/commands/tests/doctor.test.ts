import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { allBytes, scratchFolder } from '../../../tests/support/scratch.ts'
import { workbench } from './workbench.ts'

const Database = createRequire(join(import.meta.dirname, '../../store/package.json'))('better-sqlite3')

function clinic({ env = {}, ...options }: any = {}) {
  const user = scratchFolder()
  const bench = workbench({ ...options, env: { HOME: user, USERPROFILE: user, ...env } })
  const { database } = bench.engine.paths
  const open = () => {
    const db = new Database(database)
    onTestFinished(() => void db.close())
    return db
  }
  return { ...bench, database, open }
}

function taught() {
  const bench = clinic()
  bench.teach()
  bench.engine.close()
  return bench
}

const problems = (result) => result.data.findings.filter(({ level }) => level === 'problem')

describe('doctor', () => {
  it('finds nothing wrong on a new machine with no host, and makes nothing', async () => {
    const { run, root } = clinic()
    const result = await run('doctor')
    expect(result).toMatchObject({ failed: false, text: expect.stringMatching(/^Nothing is wrong/) })
    expect(result.text).toContain('immune install dsh')
    expect(result.text).toContain('immune install zcode')
    expect(readdirSync(root).sort()).toEqual(['blog', 'shop'])
  })

  it('counts waiting events and names a pause, without changing a byte', async () => {
    const { run, teach, session, engine, home } = clinic()
    teach()
    await run('pause --project')
    session(scratchFolder()).failNpm()
    engine.close()
    const before = allBytes(home)
    const result = await run('doctor')
    expect(result.failed).toBe(false)
    expect(result.text).toMatch(/is sound.*Events of 1 session are waiting.*project is paused/s)
    expect(allBytes(home).equals(before)).toBe(true)
  })

  it('leaves an empty file empty', async () => {
    const { run, home, database } = clinic()
    mkdirSync(home)
    writeFileSync(database, '')
    expect((await run('doctor')).failed).toBe(false)
    expect(readFileSync(database)).toHaveLength(0)
  })

  it.each([
    ['not a database', ({ database }) => writeFileSync(database, 'notes'.repeat(999)), /corrupt/, /backup/],
    [
      'damaged in its last pages',
      ({ database }) =>
        writeFileSync(database, readFileSync(database).fill(0xa5, readFileSync(database).length - 9000)),
      /corrupt/,
      /backup/,
    ],
    ['foreign', ({ open }) => open().exec('PRAGMA application_id = 7').close(), /another program/, /IMMUNE_DB_PATH/],
    [
      'newer',
      ({ open }) => open().exec(`PRAGMA user_version = 99; REPLACE INTO meta VALUES ('oldestSchema', '99')`).close(),
      /newer version/,
      /Upgrade/,
    ],
  ])('names a store that is %s, and leaves it alone', async (_, spoil, cause, fix) => {
    const bench = taught()
    spoil(bench)
    const before = allBytes(bench.home)
    const result = await bench.run('doctor')
    expect(result).toMatchObject({ failed: true, text: expect.stringMatching(/^1 problem: Store\n/) })
    expect(problems(result)).toMatchObject([{ text: expect.stringMatching(cause), fix: expect.stringMatching(fix) }])
    expect(allBytes(bench.home).equals(before)).toBe(true)
  })

  it('tells a lasting lock from a passing one', async () => {
    const { run, open } = taught()
    const writer = open().exec('BEGIN IMMEDIATE')
    expect((await run('doctor')).text).toContain('locked by another process')
    setTimeout(() => writer.exec('COMMIT'), 200)
    expect((await run('doctor')).failed).toBe(false)
  })

  it.each(['IMMUNE_HOME', 'IMMUNE_DB_PATH'])('names a %s of the wrong kind', async (name) => {
    const path = name === 'IMMUNE_HOME' ? import.meta.filename : scratchFolder()
    const [first] = problems(await clinic({ env: { [name]: path } }).run('doctor'))
    expect(first).toMatchObject({ subject: 'Store', text: expect.stringContaining('cannot be opened') })
  })

  it('names each bad setting, half a model and an unusable rules file, but never the key', async () => {
    const key = ['sk', 'a1b2c3d4'.repeat(4)].join('-')
    const settings = { repeatLimit: 'many', llmModel: 'small', llmApiKey: key }
    const { run, engine, env } = clinic({ settings, env: { IMMUNE_GUARD: 'block' } })
    mkdirSync(env.DSH_HOME)
    writeFileSync(engine.rulesFile(), 'rule\n'.repeat(500_000))
    const result = await run('doctor')
    expect(problems(result).map(({ text, fix }) => `${text} ${fix}`)).toEqual([
      expect.stringMatching(/repeatLimit.*Correct .*settings\.json/),
      expect.stringMatching(/IMMUNE_GUARD.*unset that variable/),
      expect.stringMatching(/Correct .*PERSONAL-SYSTEM-RULES/),
      expect.stringMatching(/half set up.*config set llmBaseUrl/),
    ])
    expect(JSON.stringify(result)).not.toContain(key)
  })

  it('lists every fault until it is cleared, and fails only for recent ones', async () => {
    let now = Date.parse('2027-01-01T10:00Z')
    const { run, engine } = clinic({ now: () => now })
    for (const message of ['first kind', 'second kind', 'first kind']) engine.report('model', new Error(message))
    const listed = /3 faults \w+:\n.*2027-01-01T10:00Z \(2 times\) model: first kind\n.*model: second kind/
    expect(await run('doctor')).toMatchObject({ failed: true, text: expect.stringMatching(listed) })
    now += 2 * 86_400_000
    expect(await run('doctor')).toMatchObject({ failed: false, text: expect.stringMatching(listed) })
    expect((await run('doctor --clear-faults')).text).toMatch(listed)
    expect(existsSync(engine.paths.faults)).toBe(false)
  })

  it("names a host's record that cannot be read, and goes on", async () => {
    const { run, env } = clinic()
    mkdirSync(join(env.DSH_HOME, 'profiles/web'), { recursive: true })
    writeFileSync(join(env.DSH_HOME, 'profiles/web/package.json'), '{ broken')
    const result = await run('doctor')
    expect(problems(result)).toMatchObject([{ subject: 'DSH', text: expect.stringContaining('package.json') }])
    expect(result.text).toContain('Faults: none')
  })
})
