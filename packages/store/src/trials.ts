import type { Moment, Verdict } from './antibody.ts'
import { SHARED } from './projects.ts'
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

/** What a project's lessons have done and cost. */
export interface Impact {
  /** Antibodies that have been in use, retired ones included. */
  lessons: number
  /** Those whose situation came up after they were shown, and those among them whose failure came back. */
  judged: number
  failedAgain: number
  /** The same, counted in sessions. */
  avoided: number
  cameBack: number
  /** The project's error signatures, bare exits aside, and those that an antibody answers. */
  signatures: number
  covered: number
  injections: number
  chars: number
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

  impact(project: number | undefined, withLibrary: boolean): Impact {
    return this.#sql.get<Impact>(
      `SELECT * FROM
         (SELECT count(*) AS lessons, total(held + failed > 0) AS judged, total(failed > 0) AS failedAgain,
                 total(held) AS avoided, total(failed) AS cameBack
          FROM antibodies WHERE project = :project AND status IN ('active', 'retired')),
         (SELECT count(*) AS signatures FROM errors WHERE project = :project AND NOT bare),
         (SELECT count(DISTINCT s.signature) AS covered FROM antibody_signatures s
          CROSS JOIN errors e ON e.project = :project AND e.signature = s.signature AND NOT e.bare
          CROSS JOIN antibodies a ON a.n = s.antibody AND a.status = 'active'
          WHERE s.project IN (:project, :library)),
         (SELECT total(injections) AS injections, total(chars) AS chars FROM days WHERE project = :project)`,
      { project: project ?? null, library: withLibrary ? SHARED : null },
    )!
  }

  save(trial: Trial): void {
    this.#sql.run(
      'UPDATE trials SET verdict = :verdict, blame = :blame WHERE session = :session AND antibody = :antibody',
      trial,
    )
  }
}
