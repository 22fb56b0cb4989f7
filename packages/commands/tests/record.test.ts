import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { T0, write } from '../../history/tests/logs.ts'
import { anonymousEvent } from '../src/learn/anonymous.ts'
import { homeBench, lesson } from './past.ts'

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

test('the latest session becomes a fixture that replays, and that fails once what it pins changes', async () => {
  const { run, cwd, home, dshLog } = homeBench()
  dshLog(lesson('session-old', cwd))
  dshLog(lesson('session-new', cwd, T0 + 60_000))
  const file = join(cwd, 'fixtures/npm.jsonl')
  expect((await run('learn --record fixtures/npm.jsonl --dry-run')).data).toMatchObject({ file, learned: 1 })
  expect((await run('learn --record fixtures/npm.jsonl')).data).toMatchObject({ session: 'session-new' })
  expect(linesOf(file).map((line) => line.expect)).toEqual([
    undefined,
    undefined,
    { outcome: 'failure' },
    { outcome: 'success' },
    { learned: [expect.stringContaining('pnpm install')] },
  ])
  expect(existsSync(home)).toBe(false)
  expect((await run('learn --record fixtures/ --session old')).data.file).toBe(join(cwd, 'fixtures/session-old.jsonl'))
  expect((await run('replay fixtures')).failed).toBeFalsy()

  const edited = readFileSync(file, 'utf8').replace('"command":"pnpm install"', '"command":"ls"')
  expect((await run(`replay ${write(file, edited)}`)).failed).toBe(true)
  expect(await run('learn --record fixtures/npm.jsonl')).toMatchObject({
    failed: true,
    text: expect.stringContaining('exists'),
  })
  expect(readFileSync(file, 'utf8')).toBe(edited)
})

test('a fixture holds no secret, no home folder and no text of a file that was read', async () => {
  const { run, cwd } = homeBench()
  const [token, password] = [['ghp', 'x7Kq'.repeat(9)].join('_'), ['hunter', 'two'].join('')]
  const tool = (name, input, output) => ({ type: 'tool', session: 's', tool: name, input, output })
  const trace = write(join(cwd, 'trace'), [
    { type: 'start', session: 's', cwd: '/Users/rivera/shop' },
    { type: 'prompt', session: 's', text: `use ${token} in C:\\Users\\Sam Rivera\\shop and file:///home/rivera/a` },
    tool(
      'bash',
      { command: 'cat /home/rivera/.claude/projects/-home-rivera-shop/a' },
      `${'x '.repeat(3990)}${token}${' y'.repeat(9000)}`,
    ),
    tool('login', { auth: { password } }, 'see /mnt/c/Users/rivera and "C:\\\\Users\\\\rivera"'),
    tool('read', { file_path: '/Users/rivera/shop/plan.md' }, 'the merger is in May'),
  ])
  await run(`learn ${trace} --record out.jsonl`)
  const text = readFileSync(join(cwd, 'out.jsonl'), 'utf8')
  for (const part of ['x7Kq', password, 'rivera', 'Rivera', 'merger']) expect(text).not.toContain(part)
  expect(linesOf(join(cwd, 'out.jsonl'))[0].cwd).toBe('/home/dev/shop')
  expect((await run('replay out.jsonl')).failed).toBeFalsy()
})

test('a password in a list of arguments is known by the flag before it', () => {
  const password = ['sword', 'fish', '99'].join('')
  const command = ['psql', '--password', password, '--host', 'db', 'shop']
  expect(anonymousEvent({ type: 'tool', session: 's', tool: 'shell', input: { command } })).toMatchObject({
    input: { command: command.with(2, '[redacted]') },
  })
})
