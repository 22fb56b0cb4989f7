import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sense } from '@immune/sense'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { read, T0, text, zcodeDatabase } from './logs.ts'

const story = { id: 's1', cwd: '/srv/shop', steps: ['build it', { command: 'make', exitCode: 2, id: 'call_1' }] }
const tool = (callID, state, more = {}) => ({ type: 'tool', tool: 'Bash', callID, state, ...more })

function zcode(options = {}) {
  const made = zcodeDatabase(join(scratchFolder(), 'db.sqlite'), options)
  onTestFinished(() => void made.db.close())
  return made
}

test.each([true, false])('a database is read and left as it was (old columns: %s)', async (isOld) => {
  const { db, file, session } = zcode({ isOld })
  session(story)
  session(
    { ...story, id: 'child', steps: ['find it'] },
    { parent_id: 's1', ...(!isOld && { task_type: 'subagent_child' }) },
  )
  db.close()
  const before = readFileSync(file)
  const { prompts, tools } = await read(file)
  expect(prompts.map(({ session, from }) => [session, from])).toEqual([
    ['s1', undefined],
    ['child', 'agent'],
  ])
  expect(tools).toMatchObject([{ session: 's1', id: 'call_1', exitCode: 2 }])
  expect(readFileSync(file).equals(before)).toBe(true)
})

test("a fork repeats its parent's keys, and a deleted session is not read", async () => {
  const { file, session } = zcode()
  session(story)
  session({ ...story, id: 'fork' }, { parent_id: 's1', task_type: 'fork' })
  session({ ...story, id: 'gone' }, { time_deleted: T0 })
  const { logs, keys } = await read(file)
  expect([logs.length, keys.length, new Set(keys).size]).toEqual([2, 4, 2])
})

test('injected rows, block order, tool errors, harmless exits, model errors and bad rows', async () => {
  const { file, session, message, insert } = zcode()
  session({ ...story, steps: [] })
  message('s1', T0, { role: 'user', semantics: { origin: 'hook' } }, text('<immune_memory>'))
  message('s1', T0, { role: 'user', synthetic: true }, text('reminder'))
  message('s1', T0, { role: 'user', semantics: { origin: 'real_user' } }, [
    ...text('go'),
    { ...text('x')[0], synthetic: true },
  ])
  const metadata = { modelContent: '<tool_use_error>File has not been read yet.</tool_use_error>' }
  message('s1', T0, { role: 'assistant', error: { name: 'APIError', data: { message: 'Quota used up' } } }, [
    tool('edit', { status: 'error', error: 'File has…', metadata }, { tool: 'Edit', blockIndex: 1 }),
    tool('grep', { status: 'completed', input: { command: 'grep a b' }, output: '' }, { blockIndex: 0 }),
    tool('echo', { status: 'completed', input: { command: 'cat log' }, output: 'Exit code 3' }, { blockIndex: 2 }),
  ])
  insert('tool_usage', { session_id: 's1', tool_call_id: 'grep', exit_code: 1 })
  insert('tool_usage', { session_id: 's1', tool_call_id: 'echo', exit_code: 0 })
  insert('message', { id: 'bad', session_id: 's1', time_created: T0, data: '{"role":' })
  const { events, prompts, tools, skipped } = await read(file)
  expect(prompts).toMatchObject([{ text: 'go' }])
  expect(tools.map((call) => `${call.id} ${sense(call).outcome}`)).toEqual([
    'grep success',
    'edit failure',
    'echo success',
  ])
  expect(tools[1].output).toBe('File has not been read yet.')
  expect(events.at(-2)).toMatchObject({ type: 'error', name: 'APIError', message: 'Quota used up' })
  expect(skipped).toEqual([{ reason: 'damaged' }])
})

test('a call that was still running is read once it has ended, without the messages before it', async () => {
  const { db, file, session, message } = zcode()
  session(story)
  message('s1', T0 + 5000, { role: 'assistant' }, [tool('slow', { status: 'running' })])
  message('s1', T0 + 6000, { role: 'assistant' }, text('Waiting.'))
  const { cursor } = await read(file)
  expect((await read(file, cursor)).events).toEqual([])
  db.exec(`UPDATE part SET data = replace(data, 'running', 'completed')`)
  expect((await read(file, cursor)).tools).toMatchObject([{ id: 'slow' }])
})

test("a custom command's template is not a person's words", async () => {
  const { file, session } = zcode()
  session({ ...story, steps: ['Run custom command /review.\nNever use npm here.', 'use pnpm'] })
  expect((await read(file)).prompts.map(({ from }) => from)).toEqual(['agent', undefined])
})
