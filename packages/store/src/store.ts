import { statSync } from 'node:fs'
import { Antibodies } from './antibodies.ts'
import { Atlas } from './atlas.ts'
import { connect, IN_MEMORY } from './connect.ts'
import { eraseRows, scrub } from './erase.ts'
import { Errors } from './errors.ts'
import { EvidenceLog } from './evidence.ts'
import { Jobs } from './jobs.ts'
import { Projects } from './projects.ts'
import { prune } from './prune.ts'
import { Retros } from './retros.ts'
import { SearchIndex } from './search.ts'
import { Sessions } from './sessions.ts'
import type { Sql } from './sql.ts'
import { Trials } from './trials.ts'

export interface StoreOptions {
  /** How long to wait for another process's write lock. */
  waitMs?: number
}

function inodeOf(file: string): number | undefined {
  return file === IN_MEMORY ? undefined : statSync(file, { throwIfNoEntry: false })?.ino
}

/** One SQLite file for all projects and hosts. Opening it makes and migrates it, or throws a StoreError. */
export class Store {
  readonly projects: Projects
  readonly sessions: Sessions
  readonly jobs: Jobs
  readonly index: SearchIndex
  readonly antibodies: Antibodies
  readonly evidence: EvidenceLog
  readonly trials: Trials
  readonly errors: Errors
  readonly retros: Retros
  readonly atlas: Atlas
  readonly #sql: Sql
  readonly #file: string
  readonly #inode: number | undefined

  /** `file` may be `:memory:`. */
  constructor(file: string, { waitMs = 5000 }: StoreOptions = {}) {
    const sql = (this.#sql = connect(file, waitMs))
    this.#file = file
    this.#inode = inodeOf(file)
    this.projects = new Projects(sql)
    this.sessions = new Sessions(sql)
    this.jobs = new Jobs(sql)
    this.index = new SearchIndex(sql)
    this.antibodies = new Antibodies(sql, this.index)
    this.evidence = new EvidenceLog(sql)
    this.trials = new Trials(sql)
    this.errors = new Errors(sql)
    this.retros = new Retros(sql)
    this.atlas = new Atlas(sql)
  }

  /** Whether the open file has been deleted, renamed or replaced. */
  hasMoved(): boolean {
    return inodeOf(this.#file) !== this.#inode
  }

  /** Runs `work` in one transaction. Calls may nest. */
  write<T>(work: () => T): T {
    return this.#sql.write(work)
  }

  /** A small value that must change together with the data, such as how far a file has been read. */
  note<Value>(key: string): Value | undefined {
    const [text] = this.#sql.column<string>('SELECT value FROM meta WHERE key = ?', key)
    return text === undefined ? undefined : (JSON.parse(text) as Value)
  }

  setNote(key: string, value: unknown): void {
    if (value === undefined) this.#sql.run('DELETE FROM meta WHERE key = ?', key)
    else this.#sql.run('REPLACE INTO meta VALUES (?, ?)', key, JSON.stringify(value))
  }

  /** Changes whenever any connection has written. */
  revision(): string {
    return this.#sql.column<string>(`SELECT data_version || '.' || total_changes() FROM pragma_data_version`)[0]!
  }

  prune(now: number): void {
    this.write(() => prune(this.#sql, now))
  }

  /** Deletes a project with all that it taught, library copies included. Follow it with `scrub`. */
  erase(project: number): void {
    this.write(() => {
      const own = this.antibodies.list({ projects: [project], statuses: ['candidate', 'pending', 'active', 'retired'] })
      for (const antibody of own.antibodies) {
        for (const copy of this.antibodies.copiesOf(antibody.id)) this.antibodies.delete(copy)
        this.antibodies.delete(antibody)
      }
      eraseRows(this.#sql, project)
    })
  }

  scrub(): boolean {
    return scrub(this.#sql)
  }

  /** SQLite's findings; empty for a sound file. */
  check(): string[] {
    return this.#sql.column<string>('PRAGMA integrity_check(5)').filter((finding) => finding !== 'ok')
  }

  /** Writes a consistent copy to a new file, without holding up other writers. */
  copyTo(file: string): Promise<void> {
    return this.#sql.copyTo(file)
  }

  close(): void {
    this.#sql.close()
  }
}
