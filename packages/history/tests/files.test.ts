import { randomBytes } from 'node:crypto'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { findLogs } from '../src/index.ts'
import { claudeRows, codexRows, dshRows, frames, jsonl, read, T0, traceRows, write, zcodeDatabase } from './logs.ts'

const story = (id, at = T0) => ({ id, at, cwd: '/srv/商店', steps: ['构建', { command: 'make', exitCode: 2 }] })
const readBytes = (content) => read(write(join(scratchFolder(), 'log'), content))

function database(file, id, at?) {
  const { db, session } = zcodeDatabase(file)
  session(story(id, at))
  db.close()
}

test("each host's history is found in its default place, oldest first", async () => {
  const home = scratchFolder()
  write(join(home, '.dsh/sessions/--srv--/d/session.jsonl.zstd'), frames(dshRows(story('d', T0 + 40_000))))
  database(join(home, '.zcode/cli/db/db.sqlite'), 'z', T0 + 30_000)
  write(join(home, '.claude/projects/-srv/c.jsonl'), claudeRows(story('c', T0 + 20_000)))
  write(join(home, '.claude/projects/-srv/memory/notes.md'), 'not a log')
  write(join(home, '.claude/projects/-srv/titles.jsonl'), [{ type: 'summary', leafUuid: 'x' }])
  write(join(home, '.codex/archived_sessions/rollout.jsonl'), codexRows(story('x')))
  const { logs, unread } = await findLogs({ env: { HOME: home, USERPROFILE: home } })
  expect(logs.map(({ format }) => format)).toEqual(['codex', 'claude-code', 'zcode', 'dsh'])
  expect(unread).toEqual([])
})

test("the hosts' variables and ZCode's configuration move them", async () => {
  const home = scratchFolder()
  write(join(home, 'a/sessions/p/d/session.jsonl'), dshRows(story('d')))
  write(join(home, 'b/projects/p/c.jsonl'), claudeRows(story('c')))
  write(join(home, 'c/sessions/2026/03/01/rollout.jsonl'), codexRows(story('x')))
  write(join(home, '.zcode/cli/config.json'), `\uFEFF${JSON.stringify({ storage: { sessionDbPath: '~/one.db' } })}`)
  database(join(home, 'one.db'), 'configured')
  database(join(home, 'two.db'), 'variable')
  const env = { HOME: home, USERPROFILE: home, DSH_HOME: '~/a', CLAUDE_CONFIG_DIR: join(home, 'b'), CODEX_HOME: '~/c' }
  const sessions = async (more) =>
    (await findLogs({ env: { ...env, ...more } })).logs.map(({ session }) => session).sort()
  expect(await sessions({})).toEqual(['c', 'configured', 'd', 'x'])
  expect(await sessions({ ZCODE_SESSION_DB_PATH: join(home, 'two.db') })).toEqual(['c', 'd', 'variable', 'x'])
})

test('a file of no known format is named, and a link back to its folder is followed once', async () => {
  const folder = scratchFolder()
  write(join(folder, 'trace.txt'), traceRows(story('t')))
  write(join(folder, 'noise.jsonl'), Buffer.from(Array.from({ length: 5000 }, (_, index) => (index * 37) % 256)))
  write(join(folder, 'other.jsonl'), [{ type: 'session' }, { level: 'info' }])
  write(join(folder, 'empty.jsonl'), '')
  new Database(join(folder, 'other.db')).exec('CREATE TABLE session (id)').close()
  symlinkSync(folder, join(folder, 'again'), 'junction')
  const { logs, unread } = await read(folder)
  expect(logs).toMatchObject([{ format: 'trace' }])
  expect(unread.map(({ path }) => path.slice(folder.length + 1))).toEqual([
    'empty.jsonl',
    'noise.jsonl',
    'other.db',
    'other.jsonl',
  ])
})

test('a file as editors save it gives the same events', async () => {
  const clean = jsonl(traceRows(story('t')))
  const { events, keys } = await readBytes(clean)
  const saved = [
    `\uFEFF${clean}`,
    clean.trimEnd(),
    ...['\r\n', '\r', ' \n\n\t\n'].map((end) => clean.replaceAll('\n', end)),
  ]
  for (const content of saved) expect(await readBytes(content)).toMatchObject({ events, keys, skipped: [] })
})

test('damaged, overlong and torn lines are counted, and the lines around them are read', async () => {
  const [start, prompt, call] = traceRows(story('t'))
  const giant = { ...call, input: Array(9000).fill('x'.repeat(1000)) }
  const { events, skipped } = await readBytes(`${jsonl([start, giant, prompt])}{"type":\n[]\n${jsonl([call])}{"ty`)
  expect(events.map(({ type }) => type)).toEqual(['prompt', 'tool'])
  expect(skipped.map(({ reason, line }) => `${line} ${reason}`)).toEqual([
    '2 too-long',
    '4 damaged',
    '5 unknown',
    '7 torn',
  ])
})

test('zstd frames of any size are read, past a skippable one and a corrupt one', async () => {
  const outputs = ['x'.repeat(500_000), randomBytes(200_000).toString('hex')]
  const rows = dshRows({ ...story('d'), steps: outputs.map((output) => ({ command: 'cat', output })) })
  const skippable = Buffer.from([0x50, 0x2a, 0x4d, 0x18, 1, 0, 0, 0, 9])
  const corrupt = zstdCompressSync(jsonl(dshRows(story('other')))).fill(0xff, 12)
  const { tools, skipped } = await readBytes(
    Buffer.concat([frames(rows.slice(0, 3)), skippable, corrupt, frames(rows.slice(3))]),
  )
  expect(tools.map(({ output }, index) => output === outputs[index])).toEqual([true, true])
  expect(skipped).toMatchObject([{ reason: 'damaged' }])
})

test.each(['x', '错', '"', '\\', '\u0001', 'a "b"\n\\😀'])('a huge output of %j keeps both its ends', async (unit) => {
  const [start, , call] = traceRows(story('t'))
  const output = `first ${unit.repeat(Math.ceil(10_000_000 / JSON.stringify(unit).slice(1, -1).length))} last`
  const text = jsonl([start, { ...call, output }])
  for (const content of [text, zstdCompressSync(text)]) {
    const [{ output: kept }] = (await readBytes(content)).tools
    const [head, tail] = kept.split(' […] ')
    expect([output.startsWith(head), output.endsWith(tail), kept.length < 1_000_000]).toEqual([true, true, true])
    expect(Math.min(head.length, tail.length)).toBeGreaterThan(32_000)
  }
})

test('a file that was rewritten is read from its start', async () => {
  const file = write(join(scratchFolder(), 'log'), claudeRows(story('c')))
  const { cursor } = await read(file)
  write(file, claudeRows({ ...story('c'), steps: ['a longer and different prompt', { command: 'ls' }, 'more'] }))
  expect((await read(file, cursor)).keys).toHaveLength(3)
})
