import { appendFileSync, copyFileSync, existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { allBytes, git, repository } from '../../../tests/support/scratch.ts'
import { NPM_FAILURE } from '../../../tests/support/story.ts'
import { claudeRows, codexRows, dshRows, frames, jsonl, LINE_FORMATS, T0 } from '../../history/tests/logs.ts'
import { openDatabase, traceRows, write, zcodeDatabase } from '../../history/tests/logs.ts'
import { homeBench, lesson } from './past.ts'

test("with no path it learns this project's history from every host, and --all learns the rest", async () => {
  const { run, cwd, elsewhere, user, dshLog, session } = homeBench()
  dshLog(lesson('d', cwd))
  dshLog(lesson('other', elsewhere))
  write(join(user, '.claude/projects/p/c.jsonl'), claudeRows(lesson('c', cwd, T0 + 60_000)))
  write(join(user, '.codex/sessions/x.jsonl'), codexRows(lesson('x', cwd, T0 + 120_000)))
  const zcode = zcodeDatabase(join(user, '.zcode/cli/db/db.sqlite'))
  zcode.session(lesson('z', cwd, T0 + 180_000))
  zcode.db.close()

  const shown = []
  const { text, data } = await run('learn', { progress: (line) => shown.push(line) })
  expect(text.split('\n')[0]).toBe('4 new sessions: 8 calls, 4 failures, 3 repeats, 1 antibody found')
  expect(text).toContain('1 session of other projects')
  expect(shown.join()).toContain('Reading log 1 of 4')
  expect(data.antibodies).toMatchObject([{ advice: expect.stringContaining('pnpm install'), sessions: 4 }])
  expect(data.antibodies).toMatchObject([{ imported: true, shown: 0, held: 0, failed: 0, verdict: 'untested' }])
  expect(session().prompt().context).toContain('pnpm install')
  expect((await run('learn --all')).data).toMatchObject({ sessions: 1, unchanged: 4, projects: [{ path: elsewhere }] })
})

test('subfolders, worktrees and second clones are this project, also once they are deleted', async () => {
  const { run, cwd, root, user, dshLog } = homeBench()
  repository(cwd, 'https://example.com/dev/shop.git')
  for (const name of ['kept', 'deleted']) git(cwd, 'worktree', 'add', join(root, name))
  rmSync(join(root, 'deleted'), { recursive: true })
  const clone = repository(join(root, 'clone'), 'git@example.com:dev/shop')
  const folders = [join(cwd, 'gone/web'), join(root, 'kept'), join(root, 'deleted/web'), clone, `${cwd}-2`]
  folders.forEach((folder, index) => dshLog(lesson(`d${index}`, folder)))
  const remote = { git: { repository_url: 'git@example.com:dev/shop.git' } }
  write(join(user, '.codex/sessions/x.jsonl'), codexRows(lesson('x', join(root, 'pruned')), remote))
  expect((await run('learn')).data).toMatchObject({ sessions: 5, elsewhere: 1, projects: [{ isHere: true }] })
  expect((await run('list')).data).toMatchObject([{ sessions: 5 }])
})

describe('nothing is counted twice', () => {
  test.each(Object.keys(LINE_FORMATS))('in a %s log that grows, is read again or is copied', async (format) => {
    const { run, cwd, root, totals } = homeBench()
    const story = lesson('s', cwd)
    const bytes = jsonl(LINE_FORMATS[format]({ ...story, steps: [...story.steps, ...story.steps] }))
    const cut = bytes.indexOf('Done in')
    const file = write(join(root, 'log'), bytes.slice(0, cut))
    expect((await run(`learn ${file}`)).data).toMatchObject({ calls: 1, antibodies: [], skipped: { torn: 1 } })
    appendFileSync(file, bytes.slice(cut))
    expect((await run(`learn ${file}`)).data).toMatchObject({ calls: 3, known: 0, antibodies: [{}] })
    expect((await run(`learn ${file}`)).data).toMatchObject({ sessions: 0, unchanged: 1 })
    copyFileSync(file, `${file}.copy`)
    expect((await run(`learn ${file}.copy`)).data).toMatchObject({ sessions: 0, calls: 0, known: 4 })
    expect(totals()).toEqual({ sessions: 1, turns: 2, calls: 4, errors: 2 })
  })

  test('of what a live session saw, even while it waits in the spool or after its keys were pruned', async () => {
    const { run, cwd, dshLog, session, engine, totals } = homeBench()
    const live = session()
    live.prompt('set the project up')
    live.failNpm({ id: 'call_1' })
    live.send({ type: 'error', kind: 'agent', message: 'QUOTA: Insufficient Balance' })
    const [prompt, failure, fix] = lesson(live.id, cwd).steps as any[]
    const rows = dshRows({ id: live.id, cwd, steps: [prompt, { ...failure, id: 'call_1' }, fix] })
    rows.push({ type: 'turn/end', data: { reason: { kind: 'error', error: { message: 'Insufficient Balance' } } } })
    const file = dshLog(lesson(live.id, cwd), rows)
    expect((await run('learn --dry-run')).data).toMatchObject({ calls: 1, known: 1 })
    expect((await run('learn')).data).toMatchObject({ calls: 1, known: 1, antibodies: [{}] })
    expect(totals()).toEqual({ sessions: 1, turns: 1, calls: 2, errors: 2 })

    const old = session()
    old.failNpm({ id: 'call_1' })
    old.stop()
    engine.store().prune(Date.now() + 100 * 86_400_000)
    write(`${file}.other`, dshRows({ id: old.id, cwd, steps: [{ ...failure, id: 'call_1' }] }))
    expect((await run(`learn ${file}.other`)).data).toMatchObject({ calls: 0, known: 1 })
  })

  test('of what a resumed session or a fork repeats', async () => {
    const { run, cwd, root, totals } = homeBench()
    const story = lesson('s', cwd)
    const steps = story.steps.map((step, index) => (typeof step === 'string' ? step : { ...step, id: `id_${index}` }))
    write(join(root, 'logs/a'), claudeRows({ ...story, steps }))
    write(join(root, 'logs/b'), claudeRows({ ...story, id: 'resumed', steps: [...steps, 'thanks'] }))
    expect((await run(`learn ${join(root, 'logs')}`)).data).toMatchObject({ calls: 2, repeats: 0, known: 2 })
    expect(totals()).toEqual({ sessions: 2, turns: 2, calls: 2, errors: 1 })
  })

  test('yet calls that share an id, and traces that share a session name, are all counted', async () => {
    const { run, cwd, elsewhere, root, dshLog, totals } = homeBench()
    const again = { command: 'npm install', output: NPM_FAILURE, exitCode: 1, id: 'call_0' }
    dshLog({ id: 'd', cwd, steps: [again, again, again] })
    await run('learn')
    expect(totals().calls).toBe(3)
    for (const folder of [cwd, elsewhere])
      await run(`learn ${write(join(folder, 't'), traceRows(lesson('s1', folder)))}`)
    expect((await run('list', { cwd: join(root, 'blog') })).data).toHaveLength(1)
  })

  test('when the store fails in the middle and the run is repeated', async () => {
    const { run, cwd, dshLog, engine, totals } = homeBench()
    for (let index = 0; index < 120; index++) dshLog(lesson(`s${index}`, cwd, T0 + index * 60_000))
    engine.store()
    const db = openDatabase(engine.paths.database)
    db.exec(`CREATE TRIGGER fail BEFORE INSERT ON meta WHEN (SELECT count(*) FROM sessions) > 80
      BEGIN SELECT raise(ABORT, 'no room'); END`)
    expect((await run('learn')).failed).toBe(true)
    expect(totals().sessions).toBeGreaterThan(0)
    db.exec('DROP TRIGGER fail').close()
    await run('learn')
    expect(totals()).toEqual({ sessions: 120, turns: 120, calls: 240, errors: 120 })
  })
})

test('a dry run reports what a real one then does, and neither makes nor changes the store', async () => {
  const { run, cwd, home, dshLog, engine } = homeBench()
  const comparable = ({ data }) => ({ ...data, dryRun: 0, antibodies: data.antibodies.map(({ advice }) => advice) })
  dshLog(lesson('a', cwd))
  const first = await run('learn --dry-run')
  expect([first.text.includes('pnpm install'), existsSync(home)]).toEqual([true, false])
  expect(comparable(await run('learn'))).toEqual(comparable(first))

  dshLog(lesson('b', cwd, T0 + 60_000))
  const revision = engine.store().revision()
  const second = await run('learn --dry-run')
  expect(engine.store().revision()).toBe(revision)
  expect(second.data).toMatchObject({ sessions: 1, repeats: 1, antibodies: [] })
  expect(comparable(await run('learn'))).toEqual(comparable(second))
})

test('old sessions do not age a lesson that was learned after them', async () => {
  const { run, cwd, dshLog, teach, engine } = homeBench()
  const [{ id }] = teach().learned
  const age = () => engine.store().projects.all()[0].sessions - engine.store().antibodies.find(id).lastOrdinal
  for (const name of 'abc') dshLog({ id: name, cwd, steps: ['hello'] })
  await run('learn')
  expect(age()).toBe(0)
  dshLog({ id: 'later', cwd, at: Date.now() + 60_000, steps: ['hello'] })
  await run('learn')
  expect(age()).toBe(1)
})

test('a paused session or project is left out, and an erased project can be learned again', async () => {
  const { run, cwd, dshLog, engine } = homeBench()
  dshLog(lesson('a', cwd))
  dshLog(lesson('private', cwd))
  engine.pause('private', true, cwd)
  expect((await run('learn')).data).toMatchObject({ sessions: 1, paused: 1 })
  engine.eraseProject(engine.store().projects.all()[0])
  expect((await run('learn')).data).toMatchObject({ sessions: 1, antibodies: [{}] })
  dshLog(lesson('b', cwd))
  engine.store().projects.setPaused(engine.store().projects.all()[0].n, true)
  expect((await run('learn')).data).toMatchObject({ sessions: 0, paused: 3 })
})

test('a trace of a paused project is reported, and is read once the project is resumed', async () => {
  const { run, cwd, root } = homeBench()
  const file = write(join(root, 'trace.jsonl'), traceRows(lesson('t', cwd)))
  await run('pause --project')
  expect((await run(`learn ${file}`)).text).toContain('1 session for which Immune is paused')
  await run('resume --project')
  expect((await run(`learn ${file}`)).data).toMatchObject({ sessions: 1, paused: 0, antibodies: [{}] })
})

test('bad input is named, and the rest is read', async () => {
  const { run, cwd, root, home } = homeBench()
  expect(await run('learn missing.jsonl')).toMatchObject({ failed: true, text: expect.stringContaining('not exist') })
  const notes = write(join(root, 'logs/notes.txt'), 'hello')
  expect(await run(`learn ${notes}`)).toMatchObject({ failed: true, text: expect.stringContaining(notes) })
  expect(await run('learn')).toMatchObject({ failed: false, text: expect.stringContaining('Looked in') })
  expect(existsSync(home)).toBe(false)
  const rows = [...dshRows(lesson('s', cwd)), { type: 'weather/report' }]
  const log = write(join(root, 'logs/log'), Buffer.concat([frames(rows), frames(rows).subarray(0, 20)]))
  const { text, failed } = await run(`learn ${join(root, 'logs')}`)
  expect(failed).toBeFalsy()
  for (const part of ['2 calls', '1 torn last line, 1 unknown record', `${log}:7`, notes]) expect(text).toContain(part)
})

test("a trace's faulty line is explained, and a faulty start still keeps its session out of this project", async () => {
  const { run, root, elsewhere } = homeBench()
  const [start, ...rest] = traceRows(lesson('s', elsewhere))
  const file = write(join(root, 'trace'), [{ ...start, at: 'yesterday' }, ...rest])
  const { text, data } = await run(`learn ${file}`)
  expect(text).toContain(`${file}:1: "at" of a start event must be an ISO 8601 time`)
  expect(data.projects).toEqual([{ path: elsewhere, isHere: false }])
})

test('no secret from a log reaches the store, a waiting call included', async () => {
  const { run, cwd, home, dshLog } = homeBench()
  const secret = ['ghp', 'x7Kq'.repeat(9)].join('_')
  const call = { command: `curl -H "Authorization: ${secret}" x`, output: `Error: bad token ${secret}`, exitCode: 1 }
  const story = { id: 's', cwd, steps: [`use ${secret}`, call, call] }
  dshLog(story, dshRows(story).slice(0, -1))
  expect((await run('learn')).data.failures).toBe(1)
  expect(allBytes(home).includes('x7Kqx7Kq')).toBe(false)
})

test('during a long import the event loop turns, and a live session can write', async () => {
  const { run, cwd, root, newEngine, teach, elsewhere } = homeBench()
  const steps = Array.from({ length: 3000 }, (_, index) => ({ command: `echo ${index}` }))
  const file = write(join(root, 'log'), dshRows({ id: 'long', cwd, steps }))
  const [watcher, seen] = [newEngine({ waitMs: 0 }), new Set()]
  const timer = setInterval(() => seen.add(watcher.store().write(() => watcher.store().sessions.find('long')?.seq)), 0)
  const running = run(`learn ${file}`)
  expect(teach(elsewhere).learned).toHaveLength(1)
  expect((await running).data.calls).toBe(3000)
  clearInterval(timer)
  expect(seen.size).toBeGreaterThan(4)
})
