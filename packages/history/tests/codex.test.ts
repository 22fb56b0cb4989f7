import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { sense } from '@immune/sense'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { codexRow, codexRows, iso, jsonl, read, T0, text, write } from './logs.ts'

const story = { id: 't1', cwd: '/srv/shop', steps: ['build it'] }
const readRows = (rows) => read(write(join(scratchFolder(), 'log'), rows))
const call = (call_id, name, input) =>
  codexRow('response_item', { type: 'function_call', call_id, name, arguments: JSON.stringify(input) })
const output = (call_id, value) => codexRow('response_item', { type: 'function_call_output', call_id, output: value })
const item = (fields) => codexRow('event_msg', { type: 'item_completed', item: fields })
const running = (process, words) =>
  `Wall time: 1 seconds\nProcess running with session ID ${process}\nOutput:\n${words}`

test.each([
  [JSON.stringify({ output: 'no rule', metadata: { exit_code: 2 } }), { exitCode: 2, output: 'no rule' }],
  ['Exit code: 2\nWall time: 0.1 seconds\nOutput:\nno rule', { exitCode: 2, output: 'no rule' }],
  [text('Chunk ID: 1\nProcess exited with code 2\nOutput:\nno rule', 'input_text'), { exitCode: 2, output: 'no rule' }],
  ['Process exited with code 0\nOutput:\nExit code: 9\n', { exitCode: 0, output: 'Exit code: 9\n' }],
  [{ content: 'no such tool', success: false }, { isError: true }],
  ['aborted by user after 2s', { isError: true }],
])('the result %j is understood', async (value, result) => {
  const { tools } = await readRows([...codexRows(story), call('c', 'shell', { command: ['make'] }), output('c', value)])
  expect(tools).toMatchObject([result])
})

test('the first rollouts, with bare items and the folder in a message, are read', async () => {
  const user = (words) => ({ type: 'message', role: 'user', content: text(words, 'input_text') })
  const { logs, prompts, tools, skipped } = await readRows([
    { id: 't0', timestamp: iso(T0), instructions: null },
    { record_type: 'state' },
    user('<environment_context>\n  <cwd>/srv/shop</cwd>\n</environment_context>'),
    user('build it'),
    { type: 'local_shell_call', call_id: 'c', action: { command: ['bash', '-lc', 'make'] } },
    output('c', JSON.stringify({ output: '', metadata: { exit_code: 0 } })).payload,
  ])
  expect(logs).toMatchObject([{ format: 'codex', session: 't0', cwd: '/srv/shop' }])
  expect([prompts.map((one) => one.text), sense(tools[0]).command, skipped]).toEqual([['build it'], 'make', []])
})

test('a command that outlives its call is one call, with the result that polling found', async () => {
  const { tools } = await readRows([
    ...codexRows(story),
    call('a', 'exec_command', { cmd: 'npm test' }),
    output('a', running(7, 'one\n')),
    call('b', 'exec_command', { cmd: 'npm start' }),
    output('b', running(8, '')),
    call('c', 'write_stdin', { session_id: 7 }),
    output('c', running(7, 'two\n')),
    call('d', 'write_stdin', { session_id: 7 }),
    output('d', 'Process exited with code 1\nOutput:\nthree'),
    codexRow('event_msg', { type: 'task_complete', error: { message: 'stream closed' } }),
  ])
  expect(tools).toMatchObject([
    { id: 'a', input: { cmd: 'npm test' }, output: 'one\ntwo\nthree', exitCode: 1 },
    { id: 'b', status: 'background' },
  ])
})

test("a paginated rollout gives each call once, code mode's included, and none of the person's own", async () => {
  const ran = (id, more = {}) =>
    item({ type: 'CommandExecution', id, command: ['bash', '-lc', id], exit_code: 1, ...more })
  const { prompts, tools } = await readRows([
    codexRows(story)[0],
    item({
      type: 'UserMessage',
      content: text('# Context from my IDE setup:\na.ts\n## My request for Codex:\nfix it'),
    }),
    call('a', 'exec_command', { cmd: 'a' }),
    ran('a'),
    output('a', 'cut'),
    call('b', 'exec_command', { cmd: 'b' }),
    output('b', 'Exit code: 1\nOutput:\n'),
    ran('b'),
    ran('nested'),
    ran('typed', { source: 'user_shell' }),
    item({ type: 'FileChange', id: 'p', changes: { '/srv/shop/.npmrc': { type: 'add', content: 'a=1\n' } } }),
  ])
  expect(prompts).toMatchObject([{ text: 'fix it' }])
  expect(tools.map(({ id, exitCode }) => [id, exitCode])).toEqual([
    ['a', 1],
    ['b', 1],
    ['nested', 1],
    ['p', undefined],
  ])
  expect(sense(tools[3], '/srv/shop').edits).toEqual([{ path: '.npmrc', after: 'a=1\n' }])
})

test("a fork's copied lines keep their keys, and a subagent's are left out", async () => {
  const parent = codexRows({ ...story, steps: ['build it', { command: 'make' }] })
  const { keys } = await read(write(join(scratchFolder(), 'old.jsonl.zst'), zstdCompressSync(jsonl(parent))))
  const copied = parent.map((row) => ({ ...row, timestamp: iso(T0 + 99_000) }))
  expect((await readRows([...codexRows({ ...story, id: 't2', steps: [] }), ...copied])).keys).toEqual(keys)

  const meta = { source: { subagent: 'review' }, parent_thread_id: 't1', subagent_history_start_ordinal: 7 }
  const [head, ...own] = codexRows({ ...story, id: 't3', steps: ['review it'] }, meta)
  const child = await readRows([head, ...copied, ...own].map((row, ordinal) => ({ ...row, ordinal })))
  expect(child.events).toMatchObject([{ text: 'review it', from: 'agent' }, { type: 'stop' }])
})
