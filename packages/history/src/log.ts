import type { Event, StartEvent } from '@immune/sense'

export type Host = 'dsh' | 'zcode' | 'claude-code' | 'codex'

/** One session's record: a file, or its rows in ZCode's database. Only a trace holds several sessions. */
export interface Log {
  format: Host | 'trace'
  path: string
  /** As its host names it. For a trace, the first. */
  session: string
  /** Epoch milliseconds. */
  startedAt: number
  size: number
  cwd?: string
  branch?: string
  /** The repository's remote URL, where the host notes it. */
  remote?: string
  /** The host's own id for the project, which its worktrees share. */
  hostProject?: string
  /** Set for a subagent: the session that started it. */
  parent?: string
  /** Set for a fork: the session whose history it opens with, or '' when the host does not say. */
  forkOf?: string
}

export interface HistoryEvent {
  event: Exclude<Event, StartEvent>
  /** Opens the event's session. Its `cwd` is empty when the log names no folder. */
  start: StartEvent
  /** The same wherever a prompt, call or error turns up again: in a copy, a fork or a resumed session. */
  key?: string
}

export interface Skipped {
  reason: 'torn' | 'damaged' | 'too-long' | 'unknown'
  /** From 1. Absent for a database row. */
  line?: number
  /** What is wrong with a trace's line. */
  cause?: string
}

/** How far a log has been read. Plain JSON that holds none of the log's text. */
export interface Cursor {
  /** Changes when the log does. Empty until the log has been read to its end. */
  stamp: string
  /** Where reading starts again: a point at which no call was waiting for its result. */
  offset: number
  /** How many lines lie before `offset`. */
  line: number
  /** How many bytes of text past `offset` have been given out already. */
  done: number
  /** How far the log had been taken in, and a hash of it there, which tells a grown log from a rewritten one. */
  end: number
  check: string
}

export interface Batch {
  events: HistoryEvent[]
  skipped: Skipped[]
  /** How much text the batch was read from. */
  bytes: number
  /** Store it together with these events' effects, and hand it to the next `readLog`. */
  cursor: Cursor
}

/** A longer line or row is skipped, because parsing it takes several times its size in memory. */
export const MAX_RECORD_BYTES = 8 * 1024 * 1024
export const BATCH_BYTES = 256 * 1024
export const FIRST_CURSOR: Cursor = { stamp: '', offset: 0, line: 0, done: 0, end: 0, check: '' }
