import type { Moment, Verdict } from './antibody.ts'
import type { Sql } from './sql.ts'

/** One time that an antibody was put before the model. */
export interface Showing {
  antibody: number
  session: number
  at: number
  moment: Moment
  reason: string
  chars: number
}

/** What became of an antibody in one session where it was shown. */
export interface Trial {
  session: number
  antibody: number
  /** The session's last step before it was first shown. */
  seq: number
  verdict: Verdict
  /** Whose fault a recurrence was: the agent's (`ignored`), the advice's (`strike`), or not known yet. */
  blame: '' | 'ignored' | 'strike'
}

export class Trials {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  show(showing: Showing): void {
    this.#sql.run('INSERT INTO showings VALUES (NULL, :antibody, :session, :at, :moment, :reason, :chars)', showing)
    this.#sql.run('UPDATE antibodies SET shown = shown + 1, chars = chars + :chars WHERE n = :antibody', showing)
  }

  /** Newest first. `sessionId` is the host's. */
  showingsOf(antibody: number): (Showing & { sessionId: string; project: number; verdict: Verdict })[] {
    return this.#sql.all(
      `SELECT w.*, s.id AS sessionId, s.project, coalesce(t.verdict, 'untested') AS verdict
       FROM showings w JOIN sessions s ON s.n = w.session
       LEFT JOIN trials t ON t.session = w.session AND t.antibody = w.antibody
       WHERE w.antibody = ? ORDER BY w.n DESC`,
      antibody,
    )
  }

  open(trial: Pick<Trial, 'session' | 'antibody' | 'seq'>): void {
    this.#sql.run('INSERT OR IGNORE INTO trials (session, antibody, seq) VALUES (:session, :antibody, :seq)', trial)
  }

  /** A session's trials that later calls could still change. */
  undecided(session: number): Trial[] {
    return this.#sql.all(`SELECT * FROM trials WHERE session = ? AND blame = ''`, session)
  }

  save(trial: Trial): void {
    this.#sql.run(
      'UPDATE trials SET verdict = :verdict, blame = :blame WHERE session = :session AND antibody = :antibody',
      trial,
    )
  }
}
