import type { Sql } from './sql.ts'

/** `exit` is a shell command, `tool` any other call, and `dev` a fault of Immune's own. */
export type ErrorKind = 'exit' | 'tool' | 'agent' | 'session' | 'config' | 'dev'

/** Every occurrence of one signature in one project. */
export interface ErrorRecord {
  n: number
  project: number
  signature: string
  kind: ErrorKind
  /** The fingerprint of the call that first met it, or the part that failed. */
  name: string
  line: string
  /** 1 when there was only an exit code. */
  bare: 0 | 1
  count: number
  sessions: number
  /** 0 when it happened outside any session. */
  firstSession: number
  firstAt: number
  lastAt: number
}

export type Occurrence = Pick<ErrorRecord, 'project' | 'signature' | 'kind' | 'name' | 'line' | 'bare'> & {
  session: number
  turn: number
  at: number
  /** For imported aggregates: how many occurrences this stands for, and when the first was. */
  count?: number
  firstAt?: number
}

export interface DayCounts {
  calls: number
  failures: number
  /** Failed calls whose error the project had met in an earlier session. */
  repeats: number
  injections: number
  chars: number
}

export class Errors {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  /** Counts an occurrence, and says whether it is the session's first of this error. */
  record(occurrence: Occurrence): { error: ErrorRecord; isFirstInSession: boolean } {
    const values = { count: 1, firstAt: occurrence.at, ...occurrence }
    const error = this.#sql.get<ErrorRecord>(
      `INSERT INTO errors VALUES (NULL, :project, :signature, :kind, :name, :line, :bare, :count, 0, :session, :firstAt, :at)
       ON CONFLICT DO UPDATE SET count = count + :count, firstAt = min(firstAt, :firstAt), lastAt = max(lastAt, :at),
         firstSession = iif(:firstAt < firstAt, :session, firstSession)
       RETURNING *`,
      values,
    )!
    const { session, turn, at } = occurrence
    this.#sql.run('INSERT INTO occurrences VALUES (NULL, ?, ?, ?, ?)', error.n, session, turn, at)
    const isFirstInSession =
      session > 0 && this.#sql.run('INSERT OR IGNORE INTO error_sessions VALUES (?, ?)', error.n, session) > 0
    if (isFirstInSession) this.#sql.run('UPDATE errors SET sessions = ? WHERE n = ?', ++error.sessions, error.n)
    return { error, isFirstInSession }
  }

  find(project: number, signature: string): ErrorRecord | undefined {
    return this.#sql.get('SELECT * FROM errors WHERE project = ? AND signature = ?', project, signature)
  }

  /** The errors that a session met from this turn on, the latest first. */
  since(session: number, turn: number): ErrorRecord[] {
    return this.#sql.all(
      `SELECT e.* FROM occurrences o JOIN errors e ON e.n = o.error WHERE o.session = ? AND o.turn >= ?
       GROUP BY e.n ORDER BY max(o.n) DESC`,
      session,
      turn,
    )
  }

  /** Adds to a project's totals for the UTC day of `at`. */
  tally(project: number, at: number, counts: DayCounts): void {
    this.#sql.run(
      `INSERT INTO days VALUES (:project, :day, :calls, :failures, :repeats, :injections, :chars)
       ON CONFLICT DO UPDATE SET calls = calls + :calls, failures = failures + :failures, repeats = repeats + :repeats,
         injections = injections + :injections, chars = chars + :chars`,
      { ...counts, project, day: new Date(at).toISOString().slice(0, 10) },
    )
  }

  /** Forgets a project's runtime errors, or every project's. Immune's own faults stay. Returns how many went. */
  clear(project?: number): number {
    const cleared = `SELECT n FROM errors WHERE kind != 'dev' AND project = coalesce(:project, project)`
    const values = { project: project ?? null }
    for (const table of ['occurrences', 'error_sessions', 'retro_errors']) {
      this.#sql.run(`DELETE FROM ${table} WHERE error IN (${cleared})`, values)
    }
    this.#sql.run(
      'UPDATE days SET calls = 0, failures = 0, repeats = 0 WHERE project = coalesce(:project, project)',
      values,
    )
    return this.#sql.run(`DELETE FROM errors WHERE n IN (${cleared})`, values)
  }
}
