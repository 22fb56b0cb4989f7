import { beforeAll, expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { bash, call, inBackground, newText, program } from './rig/model.ts'
import { ADVICE, FAIL_AND_FIX, FAILING, FILES, FIXED } from './rig/pitfall.ts'
import { eventually, startWeb, type Web } from './rig/web.ts'

const machine = useMachine('web')
let web: Web

/** Another plugin: it uses the engine, and can open a turn with a notice of its own. */
const NEIGHBOUR = `
export const inject = ['immune', 'commands']
export function apply(ctx) {
  const command = (name, run) => ctx.commands.register({
    name, description: name, input: { hint: 'text' },
    handler: ({ agent, rawInput }) => ({ kind: 'success', text: run(agent, rawInput) || 'nothing' }),
  })
  command('recall', (agent, text) => {
    ctx.immune.handle({ type: 'start', session: 'neighbour', cwd: agent.session.header.cwd })
    return ctx.immune.handle({ type: 'prompt', session: 'neighbour', text }).context
  })
  command('wake', (agent, text) => agent.followup({
    id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'plugin', plugin: 'neighbour' },
  }))
}`

beforeAll(async () => {
  web = await startWeb(machine, { patch: [machine.plugin(NEIGHBOUR)] })
})

/** Long enough that a summary of it saves room, which DSH requires of a compaction. */
const LONG_TASK = `Tidy the docs. ${'Keep every heading as it is. '.repeat(200)}`

async function taughtProject() {
  const folder = machine.project(FILES)
  await (await web.session(folder)).turn('Build the site', FAIL_AND_FIX)
  return folder
}

async function firstRequest(folder: string, preset?: string) {
  const [request] = await (await web.session(folder, preset)).turn('Ship the release')
  return newText(request)
}

test('one process keeps its workspaces apart, and /immune lists the one that asks', async () => {
  const [taught, other] = [await taughtProject(), machine.project(FILES)]
  expect(await firstRequest(other)).not.toContain('<immune_memory>')
  expect(await firstRequest(taught)).toMatch(ADVICE)
  const listed = await (await web.session(taught)).command('/immune')
  expect(listed).toEqual({ kind: 'success', text: expect.stringMatching(/^1 antibody.*\n.*--target=es2022/) })
  expect((await (await web.session(other)).command('/immune')).text).toMatch(/^No antibodies/)
})

test('another plugin can use the engine as a service', async () => {
  const session = await web.session(await taughtProject())
  expect((await session.command('/recall ship it')).text).toMatch(ADVICE)
})

test('the brief comes once, and again after /compact', async () => {
  const session = await web.session(await taughtProject())
  expect(newText((await session.turn(LONG_TASK))[0])).toMatch(ADVICE)
  expect(newText((await session.turn('Go on'))[0])).not.toContain('<immune_memory>')
  expect((await session.command('/compact')).kind).toBe('success')
  expect(newText((await session.turn('Go on'))[0])).toMatch(ADVICE)
})

test('a request that overflowed and was compacted is sent again with the brief', async () => {
  const session = await web.session(await taughtProject())
  const overflow = { status: 400, text: "This model's maximum context length is exceeded" }
  const requests = await session.turn(LONG_TASK, [bash('ls'), overflow])
  expect(JSON.stringify(requests[2].messages)).toContain('A summary.')
  expect(newText(requests[2])).toMatch(ADVICE)
})

test('a subagent is briefed, and what it fixes is learned', async () => {
  const delegate = call('subagent', { description: 'Build', prompt: 'Build the site', run_in_background: false })
  const folder = machine.project(FILES)
  await (await web.session(folder)).turn('Get it built', [delegate, ...FAIL_AND_FIX])
  const [parent, child] = await (await web.session(folder)).turn('Get it shipped', [delegate])
  expect(newText(parent)).toMatch(ADVICE)
  expect(newText(child)).not.toContain('Get it shipped')
  expect(newText(child)).toMatch(ADVICE)
})

test('a session that a plugin opens is briefed too', async () => {
  const session = await web.session(await taughtProject())
  const requests = machine.model.script([])
  await session.command('/wake Carry on')
  await eventually(async () => expect(await session.events('turn/end')).toHaveLength(1))
  expect(newText(requests[0])).toMatch(ADVICE)
})

test('a background job counts once the agent has read how it ended', async () => {
  const folder = machine.project(FILES)
  await (await web.session(folder)).turn('Build the site', [...inBackground(FAILING), ...inBackground(FIXED)])
  const requests = await (await web.session(folder)).turn('Ship the release', inBackground(FAILING))
  expect(newText(requests[1])).not.toContain('<immune_memory>')
  expect(newText(requests[2])).toMatch(ADVICE)
})

test('calls made from code are learned from and answered', async () => {
  const folder = machine.project(FILES)
  await (await web.session(folder, 'code')).turn('Build the site', [program(FAILING, FIXED)])
  const requests = await (await web.session(folder, 'code')).turn('Ship the release', [program(FAILING)])
  expect(newText(requests[1])).toMatch(ADVICE)
})

test('the minimal preset, whose shell gives only text, learns and recalls', async () => {
  const folder = machine.project(FILES)
  const replies = [FAILING, FIXED].map((command) => call('bash', { command }))
  await (await web.session(folder, 'minimal')).turn('Build the site', replies)
  expect(await firstRequest(folder, 'minimal')).toMatch(ADVICE)
})

test('a cancelled turn keeps its lesson', async () => {
  const folder = machine.project(FILES)
  const session = await web.session(folder)
  await session.turn('Build the site', [...FAIL_AND_FIX, () => session.cancel().then(() => ({ text: 'Too late.' }))])
  expect(JSON.stringify(await session.events('assistant/message'))).not.toContain('Too late.')
  expect(await firstRequest(folder)).toMatch(ADVICE)
})

test("after a crash, the turn's lesson is picked up and resumed sessions recall", async () => {
  const compacted = await web.session(await taughtProject())
  await compacted.turn(LONG_TASK)
  await compacted.command('/compact')
  const folder = machine.project(FILES)
  const earlier = await web.session(folder)
  await earlier.turn('Say hello')

  machine.model.script([...FAIL_AND_FIX, () => web.stop('SIGKILL').then(() => ({ text: 'Too late.' }))])
  await (await web.session(folder)).queue('Build the site')
  await web.exited

  web = await startWeb(machine)
  for (const { id } of [earlier, compacted]) {
    const [request] = await web.resume(id).turn('Ship the release')
    expect(request.messages.some(({ role }) => role === 'assistant')).toBe(true)
    expect(newText(request)).toMatch(ADVICE)
  }
})
