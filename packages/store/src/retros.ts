import type { Sql } from './sql.ts'

/** An end-of-task write-up. */
export interface Retro {
  n: number
  id: string
  project: number
  /** 0 when no session is known. */
  session: number
  turn: number
  at: number
  /** Left by Immune for a coding turn that wrote none. */
  skeleton: boolean
  title: string
  done: string
  cause: string
  fix: string
  lesson: string
  essence: string
  tags: string[]
  /** The id of the antibody that carries its lesson, if any. */
  antibody: string
}

type Row = Omit<Retro, 'skeleton' | 'tags'> & { skeleton: number; tags: string }

export class Retros {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  #where(condition: string, ...values: unknown[]): Retro[] {
    return this.#sql
      .all<Row>(`SELECT * FROM retros WHERE ${condition}`, ...values)
      .map((row) => ({ ...row, skeleton: row.skeleton === 1, tags: JSON.parse(row.tags) as string[] }))
  }

  find(id: string): Retro | undefined {
    return this.#where('id = ?', id)[0]
  }

  ofSession(session: number): Retro[] {
    return this.#where('session = ? ORDER BY turn, n', session)
  }

  /** Newest first; of every project when none is named. */
  list(project?: number): Retro[] {
    return this.#where('project = coalesce(?, project) ORDER BY at DESC, n DESC', project ?? null)
  }

  isWritten(session: number, turn: number): boolean {
    return (
      this.#sql.column('SELECT 1 FROM retros WHERE session = ? AND turn = ? AND NOT skeleton', session, turn).length > 0
    )
  }

  /** Stores a retro and links it to errors. A written one takes the place of its turn's skeleton. */
  add(retro: Omit<Retro, 'n'>, errors: number[]): Retro {
    const skeletons = 'SELECT n FROM retros WHERE session = :session AND turn = :turn AND skeleton'
    this.#sql.run(`DELETE FROM retro_errors WHERE retro IN (${skeletons})`, retro)
    this.#sql.run(`DELETE FROM retros WHERE n IN (${skeletons})`, retro)
    const n = this.#sql.insert(
      `INSERT INTO retros (id, project, session, turn, at, skeleton, title, done, cause, fix, lesson, essence, tags, antibody)
       VALUES (:id, :project, :session, :turn, :at, :skeleton, :title, :done, :cause, :fix, :lesson, :essence, :tags, :antibody)`,
      { ...retro, skeleton: Number(retro.skeleton), tags: JSON.stringify(retro.tags) },
    )
    for (const error of errors) this.#sql.run('INSERT OR IGNORE INTO retro_errors VALUES (?, ?)', error, n)
    return { ...retro, n }
  }

  /** How many written retros cite a signature. */
  citing(project: number, signature: string): number {
    return this.#sql.column<number>(
      `SELECT count(*) FROM errors e JOIN retro_errors l ON l.error = e.n JOIN retros r ON r.n = l.retro
       WHERE e.project = ? AND e.signature = ? AND NOT r.skeleton`,
      project,
      signature,
    )[0]!
  }
}
