// One session, written down as each host would.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import Database from 'better-sqlite3'
import { findLogs, readLog } from '../src/index.ts'

export const T0 = Date.parse('2026-03-01T10:00:00Z')
export const iso = (time) => new Date(time).toISOString()

/** A string is a prompt; anything else is a shell call. */
export type Step = string | { command: string; output?: string; exitCode?: number; id?: string }
export interface Story {
  id: string
  cwd: string
  at?: number
  steps: Step[]
}

function rowsOf({ id, at = T0, steps }: Story, prompt, call) {
  return steps.flatMap((step, index) => {
    const time = at + 1000 * (index + 1)
    if (typeof step === 'string') return prompt(step, time, index)
    return call({ output: '', exitCode: 0, id: `call_${id}_${index}_0123456789`, ...step }, time, index)
  })
}

export const text = (words, type = 'text') => [{ type, text: words }]

export function dshRows(story: Story, { version = 0, ...header }: any = {}): any[] {
  const rows = rowsOf(
    story,
    (words, time) => ({ type: 'user/message', time, data: { content: text(words), source: { kind: 'user' } } }),
    ({ id, command, output, exitCode }, time) => {
      const result = { toolCallId: id, content: text(exitCode ? `${output}\n[exit code: ${exitCode}]` : output) }
      return [
        { type: 'tool/call', time, data: { callId: id, name: 'bash', arguments: JSON.stringify({ command }) } },
        { type: 'tool/result', time, data: { message: version ? result : { content: [result] } } },
      ]
    },
  )
  const head = { type: 'session', version, id: story.id, createdAt: story.at ?? T0, cwd: story.cwd, ...header }
  return [head, ...rows.map((row, seq) => ({ ...row, seq }))]
}

export function claudeRows(story: Story, more = {}): any[] {
  const row = (type, time, content) => {
    const place = { sessionId: story.id, cwd: story.cwd, timestamp: iso(time), uuid: `${type}-${time}` }
    return { type, ...place, message: { role: type, content }, ...more }
  }
  return rowsOf(
    story,
    (words, time) => row('user', time, words),
    ({ id, command, output, exitCode }, time) => {
      const content = exitCode ? `Exit code ${exitCode}\n${output}` : output
      return [
        row('assistant', time, [{ type: 'tool_use', id, name: 'Bash', input: { command } }]),
        row('user', time, [{ type: 'tool_result', tool_use_id: id, content, is_error: exitCode > 0 }]),
      ]
    },
  )
}

export const codexRow = (type, payload, time = T0) => ({ timestamp: iso(time), type, payload })

export function codexRows(story: Story, meta = {}): any[] {
  const rows = rowsOf(
    story,
    (words, time, index) => [
      codexRow('event_msg', { type: 'task_started', turn_id: `turn-${story.id}-${index}-0123456789` }, time),
      codexRow('response_item', { type: 'message', role: 'user', content: text(words, 'input_text') }, time),
      codexRow('event_msg', { type: 'user_message', message: words }, time),
    ],
    ({ id, command, output, exitCode }, time) => {
      const call = { type: 'function_call', name: 'exec_command', arguments: JSON.stringify({ cmd: command }) }
      const told = `Chunk ID: 1a\nWall time: 0.1 seconds\nProcess exited with code ${exitCode}\nOutput:\n${output}`
      return [call, { type: 'function_call_output', output: told }].map((item) =>
        codexRow('response_item', { ...item, call_id: id }, time),
      )
    },
  )
  return [codexRow('session_meta', { id: story.id, cwd: story.cwd, ...meta }, story.at), ...rows]
}

export function traceRows(story: Story): any[] {
  const rows = rowsOf(
    story,
    (words) => ({ type: 'prompt', text: words }),
    ({ command, output, exitCode }) => ({ type: 'tool', tool: 'bash', input: { command }, output, exitCode }),
  )
  return [{ type: 'start', cwd: story.cwd }, ...rows].map((row) => ({ ...row, session: story.id }))
}

export const LINE_FORMATS = { dsh: dshRows, 'claude-code': claudeRows, codex: codexRows, trace: traceRows }

export const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('')
/** A frame for each row, as DSH appends them. */
export const frames = (rows) => Buffer.concat(rows.map((row) => zstdCompressSync(jsonl([row]))))

export function write(file, content) {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, Array.isArray(content) ? jsonl(content) : content)
  return file
}

export const openDatabase = (file) => new Database(file)

export function zcodeDatabase(file, { isOld = false } = {}) {
  mkdirSync(dirname(file), { recursive: true })
  const db = new Database(file)
  const sequence = isOld ? '' : 'sequence INTEGER,'
  db.exec(`PRAGMA journal_mode = WAL;
    CREATE TABLE session (id TEXT PRIMARY KEY, project_id, parent_id, directory, time_created, time_updated
      ${isOld ? '' : ', task_type, time_deleted'});
    CREATE TABLE message (id TEXT PRIMARY KEY, session_id, ${sequence} time_created, time_updated, data);
    CREATE TABLE part (id TEXT PRIMARY KEY, message_id, session_id, ${sequence} time_created, time_updated, data);
    ${isOld ? '' : 'CREATE TABLE tool_usage (session_id, tool_call_id, exit_code)'}`)
  let count = 1_000_000
  const insert = (table, row) => {
    const names = Object.keys(row)
    db.prepare(`INSERT INTO ${table} (${names}) VALUES (${names.map((name) => `:${name}`)})`).run(row)
  }
  function message(session, time, data, parts) {
    const [id, shared] = [`msg_${++count}`, { session_id: session, time_created: time }]
    insert('message', { id, ...shared, data: JSON.stringify(data) })
    for (const part of parts)
      insert('part', { id: `prt_${++count}`, message_id: id, ...shared, data: JSON.stringify(part) })
    return []
  }
  function session(story: Story, columns = {}) {
    insert('session', { id: story.id, directory: story.cwd, time_created: story.at ?? T0, ...columns })
    rowsOf(
      story,
      (words, time) => message(story.id, time, { role: 'user' }, text(words)),
      ({ id, command, output, exitCode }, time) => {
        const told = exitCode ? `Exit code ${exitCode}\n${output}` : output
        const state = { status: 'completed', input: { command }, output: told, time: { start: time, end: time } }
        return message(story.id, time, { role: 'assistant' }, [{ type: 'tool', tool: 'Bash', callID: id, state }])
      },
    )
  }
  return { db, file, insert, message, session }
}

/** Everything in a file or folder; with a cursor, what is new in its one log. */
export async function read(path, from?) {
  const { logs, unread } = await findLogs({ paths: [path] })
  const batches = []
  for (const log of logs) for await (const batch of readLog(log, from)) batches.push(batch)
  const items = batches.flatMap(({ events }) => events)
  const events: any[] = items.map(({ event }) => event)
  return {
    logs,
    unread,
    events,
    keys: items.flatMap(({ key }) => key ?? []),
    tools: events.filter(({ type }) => type === 'tool'),
    prompts: events.filter(({ type }) => type === 'prompt'),
    skipped: batches.flatMap(({ skipped }) => skipped),
    cursor: batches.at(-1)?.cursor ?? from,
  }
}
