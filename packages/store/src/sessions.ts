import { hash } from '@immune/sense'
import type { Sql } from './sql.ts'

export interface Session {
  n: number
  id: string
  project: number
  host: string
  /** The checkout that it ran in. */
  root: string
  /** The start of its first prompt. */
  title: string
  /** Its place among its project's sessions, from 1. */
  ordinal: number
  firstAt: number
  lastAt: number
  turn: number
  /** The last turn in which a tool ran. */
  workedTurn: number
  /** Steps are numbered from 1: the last one stored, the last one distilled, and the last failure. */
  seq: number
  distilledSeq: number
  failedSeq: number
  /** Its calls up to this time were all seen, though their keys have been pruned. */
  sealedAt: number
}

/** Only the sessions that were active last keep their raw steps. */
const WARM_SESSIONS = 64

function numberOf(key: string): number {
  return parseInt(hash(key), 36)
}

export class Sessions {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  get(n: number): Session | undefined {
    return this.#sql.get('SELECT * FROM sessions WHERE n = ?', n)
  }

  find(id: string): Session | undefined {
    return this.#sql.get('SELECT * FROM sessions WHERE id = ?', id)
  }

  latest(project: number): Session | undefined {
    return this.#sql.get('SELECT * FROM sessions WHERE project = ? ORDER BY lastAt DESC, n DESC LIMIT 1', project)
  }

  create(session: Pick<Session, 'id' | 'project' | 'host' | 'root' | 'firstAt'>): Session {
    const [ordinal] = this.#sql.column<number>(
      'UPDATE projects SET sessions = sessions + 1 WHERE n = ? RETURNING sessions',
      session.project,
    )
    const n = this.#sql.insert(
      `INSERT INTO sessions (id, project, host, root, ordinal, firstAt, lastAt)
       VALUES (:id, :project, :host, :root, :ordinal, :firstAt, :firstAt)`,
      { ...session, ordinal },
    )
    this.#cool()
    return this.get(n)!
  }

  #cool(): void {
    const cold = this.#sql.column<number>(
      'SELECT n FROM sessions WHERE warm > 0 AND distilledSeq = seq ORDER BY warm DESC LIMIT -1 OFFSET ?',
      WARM_SESSIONS,
    )
    for (const n of cold) {
      this.#sql.run('DELETE FROM steps WHERE session = ?', n)
      this.#sql.run('UPDATE sessions SET warm = 0 WHERE n = ?', n)
    }
  }

  save(session: Session): void {
    this.#sql.run(
      `UPDATE sessions SET title = :title, lastAt = :lastAt, turn = :turn, workedTurn = :workedTurn, seq = :seq,
         distilledSeq = :distilledSeq, failedSeq = :failedSeq,
         warm = 1 + coalesce((SELECT max(warm) FROM sessions WHERE warm > 0), 0)
       WHERE n = :n`,
      session,
    )
  }

  markWorked(n: number): void {
    this.#sql.run('UPDATE sessions SET workedTurn = turn WHERE n = ?', n)
  }

  addStep(session: number, seq: number, step: unknown): void {
    this.#sql.run('REPLACE INTO steps VALUES (?, ?, ?)', session, seq, JSON.stringify(step))
  }

  /** The stored steps after `seq`, in order. */
  stepsAfter<Step>(session: number, seq: number): Step[] {
    return this.#sql
      .column<string>('SELECT data FROM steps WHERE session = ? AND seq > ? ORDER BY seq', session, seq)
      .map((data) => JSON.parse(data) as Step)
  }

  dropStepsUpTo(session: number, seq: number): void {
    this.#sql.run('DELETE FROM steps WHERE session = ? AND seq <= ?', session, seq)
  }

  /** Notes a call as counted, and says whether it is new. Session 0 holds keys that are unique everywhere. */
  see(session: number, key: string): boolean {
    return this.#sql.run('INSERT OR IGNORE INTO seen_calls VALUES (?, ?)', session, numberOf(key)) > 0
  }

  hasSeen(session: number, key: string): boolean {
    return this.#sql.column('SELECT 1 FROM seen_calls WHERE session = ? AND key = ?', session, numberOf(key)).length > 0
  }
}
