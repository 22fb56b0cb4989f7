import type { Sql } from './sql.ts'

/** One session's episode, behind an antibody or against it. */
export interface Evidence<Data> {
  antibody: number
  session: string
  fixKey: string
  turn: number
  at: number
  data: Data
}

const KEPT_PER_ANTIBODY = 20

export class EvidenceLog {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  #where<Data>(condition: string, ...values: unknown[]): Evidence<Data>[] {
    return this.#sql
      .all<Evidence<string>>(`SELECT * FROM evidence WHERE ${condition} ORDER BY at DESC, rowid DESC`, ...values)
      .map((row) => ({ ...row, data: JSON.parse(row.data) as Data }))
  }

  /** Says whether it is new: a session counts once for each fix. */
  add<Data>(evidence: Evidence<Data>): boolean {
    const added = this.#sql.run(
      'INSERT OR IGNORE INTO evidence VALUES (:antibody, :session, :fixKey, :turn, :at, :data)',
      { ...evidence, data: JSON.stringify(evidence.data) },
    )
    this.#sql.run(
      `DELETE FROM evidence WHERE rowid IN
         (SELECT rowid FROM evidence WHERE antibody = ? ORDER BY at DESC, rowid DESC LIMIT -1 OFFSET ?)`,
      evidence.antibody,
      KEPT_PER_ANTIBODY,
    )
    return added > 0
  }

  /** Newest first. */
  of<Data>(antibody: number): Evidence<Data>[] {
    return this.#where('antibody = ?', antibody)
  }

  fromTurn<Data>(session: string, turn: number): Evidence<Data>[] {
    return this.#where('session = ? AND turn = ?', session, turn)
  }

  remove({ antibody, session, fixKey }: Evidence<unknown>): void {
    this.#sql.run('DELETE FROM evidence WHERE antibody = ? AND session = ? AND fixKey = ?', antibody, session, fixKey)
  }
}
