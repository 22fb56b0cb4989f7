import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { sense } from '@immune/sense'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { dshRows, frames, read, write } from './logs.ts'

/** Written by DSH 0.1 against a scripted model, less DSH's own prompts. */
const real = (name) => fileURLToPath(new URL(`dsh-logs/${name}.jsonl`, import.meta.url))
const story = {
  id: 's1',
  cwd: '/srv/shop',
  steps: ['build', { command: 'make', exitCode: 2 }, 'again', { command: 'ls' }],
}

test('a real log gives the prompts, calls and model error that a live session gave', async () => {
  const { logs, events, tools, prompts, skipped } = await read(real('parent'))
  expect(logs).toMatchObject([
    { format: 'dsh', cwd: '/home/dev/site', session: expect.stringMatching(/^session-30ee/) },
  ])
  expect(prompts.map(({ text }) => text.slice(0, 10))).toEqual(['Build the ', 'Have a sub', 'Build in t', 'Once more'])
  expect(tools.slice(0, 5).map((call) => `${call.id} ${call.tool} ${sense(call).outcome}`)).toEqual([
    'call_1 bash failure',
    'call_2 bash success',
    'call_3 edit failure',
    'call_5 subagent success',
    'call_10 bash unknown',
  ])
  expect(tools[2].errorCode).toBe('FS_NOT_OBSERVED')
  expect(events.at(-2)).toMatchObject({ type: 'error', kind: 'agent', name: 'QUOTA', message: 'Insufficient Balance' })
  expect(skipped).toEqual([])
})

test("a subagent's task is not a person's words, and code mode's nested calls are calls", async () => {
  expect((await read(real('subagent'))).prompts).toMatchObject([{ text: 'Build the site', from: 'agent' }])
  const { tools } = await read(real('code-mode'))
  expect(tools.map(({ id }) => id)).toEqual(['call_14:code:1', 'call_14:code:2', 'call_14'])
  expect(sense(tools[0]).outcome).toBe('failure')
})

test('only the highest version of a log is read, and its events keep their keys', async () => {
  const folder = scratchFolder()
  const old = write(join(folder, 'session.jsonl.zstd'), frames(dshRows(story)))
  write(join(folder, 'session.v9.jsonl.zstd'), frames(dshRows(story, { version: 9 })))
  write(join(folder, 'session.v10.jsonl'), dshRows(story, { version: 10 }))
  const newest = await read(folder)
  expect(newest.logs.map(({ path }) => path)).toEqual([join(folder, 'session.v10.jsonl')])
  expect(newest.tools.map((call) => sense(call).exitCode)).toEqual([2, undefined])
  expect(newest.keys).toEqual((await read(old)).keys)
})

test('what a fork inherited is left out, in both versions', async () => {
  const folder = scratchFolder()
  const marked = dshRows(story, { version: 4, isSeeded: true })
  const marker = (data) => ({ type: 'session/end-seed', data })
  marked.splice(5, 0, marker({}))
  marked.splice(4, 0, marker({ inherited: true }))
  marked.splice(2, 0, marker({ inherited: true }))
  for (const rows of [dshRows(story, { seedLength: 3, parentSession: 's0' }), marked]) {
    const { prompts, tools } = await read(write(join(folder, 'log'), frames(rows)))
    expect([...prompts, ...tools]).toMatchObject([{ text: 'again' }, { input: { command: 'ls' } }])
  }
})

test('malformed arguments stay text, a restated result is no new call, and an unknown row is counted', async () => {
  const rows = dshRows(story)
  rows[2].data.arguments = '{"command": '
  const nested = { type: 'tool/ptc-dispatch', data: { subCallId: 'n1', name: 'read', isError: true, content: [] } }
  rows.push(rows[5], { ...rows[6], surfaceOp: { op: 'replace' } }, nested, { type: 'weather/report' })
  const { tools, skipped } = await read(write(join(scratchFolder(), 'log'), rows))
  expect(tools).toMatchObject([{ input: '{"command": ' }, { tool: 'bash' }, { id: 'n1', isError: true }])
  expect(skipped).toEqual([{ reason: 'unknown', line: 11 }])
})
