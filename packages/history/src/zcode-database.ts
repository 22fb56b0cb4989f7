// ZCode's history is no public interface: it is opened read-only, and its columns are checked rather than assumed.
import { hash } from '@immune/sense'
import Database from 'better-sqlite3'
import { breathe } from './breathe.ts'
import { decoded, isFields, textOf, timeOf, type Fields } from './fields.ts'
import { takeMessage, type ExitCodes } from './formats/zcode.ts'
import {
  BATCH_BYTES,
  FIRST_CURSOR,
  MAX_RECORD_BYTES,
  type Batch,
  type Cursor,
  type HistoryEvent,
  type Log,
  type Skipped,
} from './log.ts'
import { Transcript } from './transcript.ts'

const NEEDED = {
  session: ['id', 'directory', 'time_created'],
  message: ['id', 'session_id', 'time_created', 'data'],
  part: ['id', 'message_id', 'session_id', 'time_created', 'data'],
}
const DATA = `iif(octet_length(data) > ${MAX_RECORD_BYTES}, NULL, CAST(data AS TEXT))`

function open(path: string): Database.Database {
  return new Database(path, { readonly: true, fileMustExist: true, timeout: 2000 })
}

function has(db: Database.Database, table: string, columns: string[]): boolean {
  const present = db.prepare('SELECT name FROM pragma_table_info(?)').pluck().all(table)
  return columns.every((column) => present.includes(column))
}

function orderOf(db: Database.Database, table: string): string {
  return `${has(db, table, ['sequence']) ? 'sequence IS NULL, sequence, ' : ''}time_created`
}

/** Undefined when the database is not ZCode's. */
export function describeDatabase(path: string): Log[] | undefined {
  const db = open(path)
  try {
    if (!Object.entries(NEEDED).every(([table, columns]) => has(db, table, columns))) return undefined
    const logs: Log[] = []
    for (const row of db.prepare<[], Fields>('SELECT * FROM session').iterate()) {
      if (row.time_deleted || !textOf(row.id)) continue
      // Before `task_type`, a fork cannot be told from a subagent, whose task must not pass for a person's words.
      const isSubagent = row.task_type ? textOf(row.task_type).endsWith('_child') : !!row.parent_id
      logs.push({
        format: 'zcode',
        path,
        session: textOf(row.id),
        startedAt: timeOf(row.time_created) ?? 0,
        size: 0,
        cwd: textOf(row.directory) || undefined,
        hostProject: textOf(row.project_id) || undefined,
        parent: isSubagent ? textOf(row.parent_id) : undefined,
      })
    }
    return logs
  } finally {
    db.close()
  }
}

/** Rows are updated in place, so their sizes count as well as their number. */
function stampOf(db: Database.Database, session: string): string {
  const totals = (table: string): unknown =>
    db.prepare(`SELECT count(*), total(octet_length(data)) FROM ${table} WHERE session_id = ?`).raw().get(session)
  return `${totals('message')} ${totals('part')}`
}

function exitCodesOf(db: Database.Database, session: string): ExitCodes {
  if (!has(db, 'tool_usage', ['session_id', 'tool_call_id', 'exit_code'])) return new Map()
  const query = `SELECT tool_call_id, exit_code FROM tool_usage WHERE session_id = ?
    GROUP BY tool_call_id HAVING count(*) = 1 AND exit_code IS NOT NULL`
  return new Map(db.prepare<[string], [unknown, unknown]>(query).raw().all(session))
}

async function* readSession(db: Database.Database, log: Log, known: Cursor | undefined): AsyncGenerator<Batch> {
  const { session } = log
  const stamp = stampOf(db, session)
  if (known?.stamp === stamp) return
  // Each query ends before the next pause, so that no reader is left holding up ZCode's checkpoints.
  const ids = db
    .prepare(`SELECT id FROM message WHERE session_id = ? ORDER BY ${orderOf(db, 'message')}, rowid`)
    .pluck()
    .all(session)
  const message = db.prepare<[unknown], Fields>(`SELECT time_created, ${DATA} AS data FROM message WHERE id = ?`)
  const parts = db.prepare(`SELECT ${DATA} FROM part WHERE message_id = ? ORDER BY ${orderOf(db, 'part')}, id`).pluck()
  const exitCodes = exitCodesOf(db, session)
  const [events, skipped]: [HistoryEvent[], Skipped[]] = [[], []]
  const transcript = new Transcript(log, events)
  const checkAt = (count: number): string => hash(String(ids[count - 1]))
  let offset = known && known.check === checkAt(known.offset) ? known.offset : 0
  let bytes = 0

  function parsed(text: unknown): Fields[] {
    const data = decoded(text)
    bytes += textOf(text).length
    if (!isFields(data)) skipped.push({ reason: text === null ? 'too-long' : 'damaged' })
    return isFields(data) ? [data] : []
  }

  function batch(isLast: boolean): Batch {
    const cursor = { ...FIRST_CURSOR, stamp: isLast ? stamp : '', offset, check: checkAt(offset) }
    const read = bytes
    bytes = 0
    return { events: events.splice(0), skipped: skipped.splice(0), bytes: read, cursor }
  }

  for (let index = offset; index < ids.length; index++) {
    const row = message.get(ids[index])
    const [data] = row ? parsed(row.data) : []
    const read = data && {
      session,
      time: timeOf(row!.time_created),
      data,
      parts: parts.all(ids[index]).flatMap(parsed),
    }
    const hasEnded = !read || takeMessage(transcript, read, exitCodes, log.parent !== undefined && index === 0)
    // The last message may still grow.
    if (hasEnded && offset === index && index + 1 < ids.length) offset++
    if (bytes >= BATCH_BYTES) yield batch(false)
    await breathe()
  }
  transcript.stop()
  yield batch(true)
}

export async function* readDatabaseLog(log: Log, known: Cursor | undefined): AsyncGenerator<Batch> {
  const db = open(log.path)
  try {
    yield* readSession(db, log, known)
  } finally {
    db.close()
  }
}
