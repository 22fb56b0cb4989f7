import { beforeAll, expect, test } from 'vitest'
import { useMachine } from './rig/machine.ts'
import { bash, call, newText, systemPrompt } from './rig/model.ts'
import { FAIL_AND_FIX, FILES } from './rig/pitfall.ts'
import { eventually, startWeb, type Web } from './rig/web.ts'

const machine = useMachine('web')
const LESSON = 'Pass `--target=es2022` to every build, as the site awaits at the top level.'
const errorsOfKind = (kind: string) => machine.query(`SELECT name, line, count FROM errors WHERE kind = '${kind}'`)
let web: Web

beforeAll(async () => {
  const agents = [{ id: 'nightly', resumeSessionId: 'session-that-is-gone' }]
  web = await startWeb(machine, { patch: [{ id: 'agent-loop', config: { agents } }] })
})

test('an agent that the configuration could not start is recorded', async () => {
  await eventually(() => expect(errorsOfKind('config')).toMatchObject([{ line: expect.stringContaining('not found') }]))
})

test("errors of the model, of a session's compaction and of tools are recorded", async () => {
  const session = await web.session(machine.project(FILES))
  const task = `Tidy the docs. ${'Keep every heading as it is. '.repeat(200)}`
  await session.turn(task, [call('read', { file_path: 'missing.txt' }), bash('no-such-program')])
  await session.turn('Go on', [{ status: 402, text: 'Insufficient Balance' }])
  machine.model.summary = { status: 400, text: 'The summary was refused' }
  await session.command('/compact')
  expect(errorsOfKind('agent')).toEqual([{ name: 'QUOTA', line: 'Insufficient Balance', count: 1 }])
  expect(errorsOfKind('session')).toMatchObject([{ name: 'compaction', line: expect.stringContaining('refused') }])
  expect(errorsOfKind('tool')).toMatchObject([{ line: expect.stringContaining('missing.txt'), count: 1 }])
  expect(errorsOfKind('exit')).toMatchObject([{ line: expect.stringContaining('no-such-program'), count: 1 }])
})

test("a retro's lesson improves the antibody, and the agent can look it up in this project only", async () => {
  const folder = machine.project(FILES)
  const retro = call('atlas_retro', {
    title: 'Fix the build',
    cause: 'top-level await',
    lesson: LESSON,
    tags: ['build'],
  })
  const first = await (await web.session(folder)).turn('Build the site', [...FAIL_AND_FIX, retro])
  expect(systemPrompt(first[0])).toContain('call atlas_retro')
  expect(JSON.parse(newText(first[3]))).toMatchObject({ ok: true, linkedErrors: 1 })

  const lookUp = call('atlas_lessons', { query: 'build' }, 'Looking it up.')
  const replies = [lookUp, call('atlas_impact', {}, 'Checking.'), call('atlas_lessons', { limit: 'many' }, 'Again.')]
  const second = await (await web.session(folder)).turn('Ship the release', replies)
  expect(newText(second[0])).toContain(LESSON)
  expect(JSON.parse(newText(second[1]))).toMatchObject({ total: 1, lessons: [{ advice: LESSON }] })
  expect(JSON.parse(newText(second[2]))).toMatchObject({ lessons: 1, coveredPercent: 100 })
  expect(newText(second[3])).toBe('Error: "limit" must be a whole number.')

  const elsewhere = await (await web.session(machine.project(FILES))).turn('Ship the release', [lookUp])
  expect(JSON.parse(newText(elsewhere[1]))).toEqual({ total: 0, lessons: [] })
})

test('the tools have real types in code mode', async () => {
  const session = await web.session(machine.project(FILES), 'code')
  const code = 'return (await tools.atlas_lessons({ limit: 2 })).total'
  const requests = await session.turn('Look back', [call('run_code', { description: 'Look back', code })])
  expect(systemPrompt(requests[0])).toMatch(/atlas_lessons: \{[^}]*limit\?: number/)
  expect(newText(requests[1])).toBe('0')
})

test('the retro prompt and injection are switched off without a restart', async () => {
  const folder = machine.project(FILES)
  await (await web.session(folder)).turn('Build the site', FAIL_AND_FIX)
  machine.settings({ retroPrompt: false, inject: false })
  const [request] = await (await web.session(folder)).turn('Ship the release')
  expect(systemPrompt(request)).not.toContain('atlas_retro')
  expect(newText(request)).not.toContain('<immune_memory>')
})
