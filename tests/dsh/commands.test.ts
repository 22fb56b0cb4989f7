import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { bash, newText } from './rig/model.ts'
import { ADVICE, FAIL_AND_FIX, FAILING, FILES, FIXED } from './rig/pitfall.ts'
import { startWeb, type Web } from './rig/web.ts'

const machine = useMachine('web')
let web: Web

beforeAll(async () => {
  web = await startWeb(machine)
})

/** A session, with `run` for a command that must succeed. */
async function sessionIn(folder = machine.project(FILES)) {
  const session = await web.session(folder)
  async function run(line: string) {
    const { kind, text } = await session.command(line)
    expect(kind, text).toBe('success')
    return text
  }
  return { ...session, folder, run, list: async () => JSON.parse(await run('/immune list --json')) }
}

test('a lesson is explained, judged, exported as a skill and forgotten', async () => {
  const first = await sessionIn()
  await first.turn('Build the site', FAIL_AND_FIX)
  const [{ id }] = await first.list()
  await (await sessionIn(first.folder)).turn('Ship the release', [bash(FIXED)])
  expect(await first.run(`/immune why ${id}`)).toMatch(/held[^]*brief/)
  expect(await first.run('/immune search es2022')).toContain(id)
  expect(await first.run('/immune impact')).toMatch(/^1 of 1 lessons could be judged; 0 failed again/)

  await first.run('/immune-export')
  expect(readFileSync(join(first.folder, '.agents/skills/immune-lessons/SKILL.md'), 'utf8')).toContain(
    '--target=es2022',
  )
  await first.run(`/immune-forget ${id}`)
  expect(await first.list()).toEqual([])
})

test('advice is written by hand, edited, retired, restored and moved to another project', async () => {
  const { run, list, folder } = await sessionIn()
  await run('/immune add Run `make  docs` before "release" 端口')
  const [{ id }] = await list()
  await run(`/immune edit ${id} Run \`make site\` before a release`)
  await run(`/immune retire ${id}`)
  expect(await list()).toEqual([])
  await run(`/immune restore ${id}`)
  await run('/immune-export lessons.json')

  const other = await sessionIn()
  await other.run(`/immune import ${join(folder, 'lessons.json')}`)
  expect(newText((await other.turn('Cut a release'))[0])).toContain('Run `make site` before a release')
  await other.run('/immune-forget --project')
  expect(await other.list()).toEqual([])
  expect(await list()).toHaveLength(1)
})

test("--last undoes the calling session's last turn, and no other session's", async () => {
  const learner = await sessionIn()
  await learner.turn('Build the site', FAIL_AND_FIX)
  const bystander = await sessionIn(learner.folder)
  await bystander.turn('Look around', [bash('ls')])
  await bystander.command('/immune-forget --last')
  expect(await learner.list()).toHaveLength(1)
  await learner.run('/immune-forget --last')
  expect(await learner.list()).toEqual([])
})

test('a paused session is told nothing, while the guard stays on', async () => {
  const teacher = await sessionIn()
  await teacher.turn('Build the site', FAIL_AND_FIX)
  const session = await sessionIn(teacher.folder)
  await session.run('/immune pause')
  await session.run('/immune config set guard deny')
  const requests = await session.turn('Ship the release', [bash(FAILING), bash('git reset --hard')])
  expect(requests.map(newText).join()).not.toContain('<immune_memory>')
  expect(newText(requests[2])).toContain('Immune blocked this command')
  await session.run('/immune resume')
  expect(newText((await session.turn('Try again', [bash(FAILING)]))[1])).toMatch(ADVICE)
})

test('/immune doctor finds the bundle in its profile and sends a sample through it', async () => {
  const { text } = await (await sessionIn()).command('/immune doctor')
  expect(text).toMatch(/^Nothing is wrong[^]*profile web learned and recalled a sample/)
})

test("a mistake is an error row, and a key that is typed stays out of DSH's log", async () => {
  const session = await sessionIn()
  expect(await session.command('/immune frobnicate')).toEqual({ kind: 'error', text: expect.stringContaining('list') })
  const key = ['sk', 'typed', 'by', 'hand'].join('-')
  await session.run(`/immune config set llmApiKey ${key}`)
  const logged = [...(await session.events('command/run')), ...(await session.events('command/done'))]
  expect(logged).toHaveLength(4)
  expect(JSON.stringify(logged)).not.toContain(key)
})
