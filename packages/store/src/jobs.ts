import type { Sql } from './sql.ts'

/** `distill` is about a session; `model` is about an antibody. */
export type JobKind = 'distill' | 'model'

export interface Job {
  n: number
  kind: JobKind
  subject: number
  project: number
  attempts: number
  due: number
}

/** Work that must survive a crash. A job stays until it is finished, so any later process can take it up. */
export class Jobs {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  add(job: Pick<Job, 'kind' | 'subject' | 'project'>): void {
    this.#sql.run('INSERT OR IGNORE INTO jobs (kind, subject, project) VALUES (:kind, :subject, :project)', job)
  }

  /** The job of this kind that is due first, whether or not its time has come. */
  next(kind: JobKind): Job | undefined {
    return this.#sql.get('SELECT * FROM jobs WHERE kind = ? ORDER BY due, n LIMIT 1', kind)
  }

  /** Counts an attempt and hides the job until `due`, when it is tried again unless it was finished. */
  postpone(job: Job, due: number, attempts: number = job.attempts + 1): void {
    this.#sql.run('UPDATE jobs SET due = ?, attempts = ? WHERE n = ?', due, attempts, job.n)
  }

  finish(job: Job): void {
    this.#sql.run('DELETE FROM jobs WHERE n = ?', job.n)
  }

  count(kind: JobKind): number {
    return this.#sql.column<number>('SELECT count(*) FROM jobs WHERE kind = ?', kind)[0]!
  }
}
