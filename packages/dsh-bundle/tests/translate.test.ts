import { expect, test } from 'vitest'
import { Jobs } from '../src/jobs.ts'
import { promptOf } from '../src/messages.ts'
import { toolEvent } from '../src/tool-event.ts'

const exec: any = { name: 'bash', arguments: { command: 'make' }, callId: 'c1' }
const content = [{ type: 'text', text: '[exit code: 9]' }]
const ran = (value: unknown) => toolEvent(exec, { isError: false, content, value } as any, false)
const failed = (code: string | undefined, wasGated: boolean) =>
  toolEvent(exec, { isError: true, content, error: { message: 'no', info: code && { code } } } as any, wasGated)
const foreground = (fields: object) => ran({ kind: 'foreground', exitCode: null, signal: null, ...fields })

test.each([
  ['a success that prints a marker', foreground({ exitCode: 0 }), { exitCode: 0 }],
  ['a timeout', foreground({ timedOut: true, signal: 'SIGTERM' }), { status: 'timeout' }],
  ['a signal', foreground({ signal: 'SIGKILL' }), { status: 'signal' }],
  ['a sandbox denial', foreground({ exitCode: 1, sandbox: { denied: true } }), { exitCode: 1, status: 'sandbox' }],
  ['a command that a person stopped', foreground({ signal: 'SIGTERM', stopped: 'user' }), { interrupted: true }],
  ['a command promoted to a job', ran({ kind: 'promoted', jobId: 'bash-1' }), { status: 'background' }],
  ['a result that is only text', ran('[exit code: 9]'), {}],
  ['a result with no value', ran(null), {}],
  ['a cancelled call', failed('ABORTED', false), { interrupted: true }],
  ['a denied call', failed(undefined, true), { status: 'denied' }],
  ['an approved call that failed', failed('FS_NOT_FOUND', true), { errorCode: 'FS_NOT_FOUND' }],
  ["a plugin tool's own error", failed(undefined, false), {}],
])('%s', (_, { exitCode, status, interrupted, errorCode }, expected) => {
  expect({ exitCode, status, interrupted, errorCode }).toEqual(expected)
})

test('a job is reported once, with the output of every read', () => {
  const jobs = new Jobs()
  const read = (text: string, status: string, detail?: string) =>
    jobs.follow({ type: 'tool', tool: 'job_output' }, { text, job: { id: 'bash-1', status, detail } })
  const started = { kind: 'background', jobId: 'bash-1' }
  expect(jobs.follow(ran(started), started)).toBeUndefined()
  expect(read('one ', 'running')).toBeUndefined()
  expect(read('two', 'completed', 'exit code: 0')).toEqual({
    type: 'tool',
    tool: 'bash',
    input: { command: 'make' },
    output: 'one two',
    exitCode: 0,
  })
  expect(read('', 'completed', 'exit code: 0')).toBeUndefined()
})

test.each([
  ['a person', { kind: 'user' }, undefined, 'person'],
  ["a subagent's task", { kind: 'user' }, 'subagent', 'agent'],
  ['a person writing to a subagent', { kind: 'user', rpcId: 'r1' }, 'subagent', 'person'],
  ["a plugin's notice", { kind: 'plugin', plugin: 'jobs' }, undefined, undefined],
  ['our own notice', { kind: 'immune' }, undefined, undefined],
])('who wrote it: %s', (_, source, origin: any, from) => {
  expect(promptOf([{ content, source } as any], { origin })?.from).toBe(from)
})

test("a job's long output is cut between lines, so that no secret loses its name", () => {
  const jobs = new Jobs()
  const value = 'q7'.repeat(20)
  const text = `${['API', 'KEY'].join('_')}=${value}\n${'.'.repeat(31_970)}`
  jobs.follow({ type: 'tool', tool: 'bash', input: { command: 'make' }, status: 'background' }, { jobId: 'j' })
  const job = { id: 'j', status: 'completed', detail: 'exit code: 2' }
  const ended = jobs.follow({ type: 'tool', tool: 'job_output', input: {} }, { text, job })
  expect(ended).toMatchObject({ exitCode: 2, output: '.'.repeat(31_970) })
})
