import { hash } from '@immune/sense'
import { BLANK_ANTIBODY, type Antibody, type Status } from './antibody.ts'
import { SHARED } from './projects.ts'
import type { SearchIndex } from './search.ts'
import type { Sql } from './sql.ts'

type Row = Omit<Antibody, 'signatures' | 'calls' | 'fix' | 'imported'> & {
  signatures: string
  calls: string
  fix: string
  fixKey: string
  imported: number
}

export interface AntibodyQuery {
  /** Every project and the library when absent. */
  projects?: number[]
  statuses: Status[]
  /** Only those that hold every word of this text. Needs `projects`. */
  text?: string
  limit?: number
  offset?: number
}

const ID_CHARS = 6

function fromRow(row: Row): Antibody {
  return {
    ...row,
    signatures: JSON.parse(row.signatures) as string[],
    calls: JSON.parse(row.calls) as string[],
    fix: JSON.parse(row.fix) as Antibody['fix'],
    imported: row.imported === 1,
  }
}

function toRow(antibody: Antibody): Row {
  return {
    ...antibody,
    signatures: JSON.stringify(antibody.signatures),
    calls: JSON.stringify(antibody.calls),
    fix: JSON.stringify(antibody.fix),
    fixKey: antibody.fix?.key ?? '',
    imported: Number(antibody.imported),
  }
}

function searchText(antibody: Antibody): string {
  return [antibody.advice, antibody.adviceZh, antibody.trigger, antibody.symptom, ...antibody.calls].join(' ')
}

export class Antibodies {
  readonly #sql: Sql
  readonly #index: SearchIndex
  readonly #insert: string
  readonly #update: string

  constructor(sql: Sql, index: SearchIndex) {
    this.#sql = sql
    this.#index = index
    const columns = [...Object.keys(BLANK_ANTIBODY).filter((key) => key !== 'n'), 'fixKey']
    const [names, values] = [columns.map((key) => `"${key}"`).join(), columns.map((key) => `:${key}`).join()]
    this.#insert = `INSERT INTO antibodies (${names}) VALUES (${values})`
    this.#update = `UPDATE antibodies SET (${names}) = (${values}) WHERE n = :n`
  }

  #where(condition: string, ...values: unknown[]): Antibody[] {
    return this.#sql.all<Row>(`SELECT * FROM antibodies WHERE ${condition}`, ...values).map(fromRow)
  }

  get(n: number): Antibody | undefined {
    return this.#where('n = ?', n)[0]
  }

  find(id: string): Antibody | undefined {
    return this.#where('id = ?', id)[0]
  }

  many(numbers: number[]): Antibody[] {
    return this.#where('n IN (SELECT value FROM json_each(?))', JSON.stringify(numbers))
  }

  /** Those, of any status, that answer one of these signatures. */
  answering(project: number, signatures: string[]): Antibody[] {
    return this.#where(
      `n IN (SELECT antibody FROM antibody_signatures
             WHERE project = ? AND signature IN (SELECT value FROM json_each(?)))`,
      project,
      JSON.stringify(signatures),
    )
  }

  /** The project's signatures that start with `prefix`, read as one range of the index. */
  signaturesFrom(project: number, prefix: string): string[] {
    return this.#sql.column(
      'SELECT DISTINCT signature FROM antibody_signatures WHERE project = ? AND signature >= ? AND signature < ?',
      project,
      prefix,
      `${prefix}\u{10ffff}`,
    )
  }

  /** Those of every project that hold this fix. */
  withFix(key: string): Antibody[] {
    return this.#where('fixKey = ?', key)
  }

  withAdvice(project: number, advice: string): Antibody | undefined {
    return this.#where('project = ? AND advice = ?', project, advice)[0]
  }

  copiesOf(id: string): Antibody[] {
    return this.#where('copiedFrom = ?', id)
  }

  replacedBy(antibody: Antibody): Antibody[] {
    return this.#where(`project = ? AND status = 'retired' AND replacedBy = ?`, antibody.project, antibody.id)
  }

  topRanked(project: number, limit: number): Antibody[] {
    return this.#where(`project = ? AND status = 'active' ORDER BY rank DESC LIMIT ?`, project, limit)
  }

  /** The library's generic antibodies. */
  generic(): Antibody[] {
    return this.#where(`project = ? AND status = 'active' AND origin = 'generic'`, SHARED)
  }

  /** Newest first, with the number that there are before `limit` and `offset` apply. */
  list(query: AntibodyQuery): { antibodies: Antibody[]; total: number } {
    const { projects, text } = query
    const found = text ? projects?.flatMap((project) => this.#index.containing(project, text)) : undefined
    const [column, allowed] = found ? ['n', found] : ['project', projects]
    const condition = `status IN (SELECT value FROM json_each(?))
      ${allowed ? `AND ${column} IN (SELECT value FROM json_each(?))` : ''}`
    const values = [query.statuses, ...(allowed ? [allowed] : [])].map((list) => JSON.stringify(list))
    const numbers = this.#sql.column<number>(
      `SELECT n FROM antibodies WHERE ${condition} ORDER BY createdAt DESC, n DESC LIMIT ? OFFSET ?`,
      ...values,
      query.limit ?? -1,
      query.offset ?? 0,
    )
    return {
      antibodies: this.many(numbers).sort((a, b) => b.createdAt - a.createdAt || b.n - a.n),
      total: this.#sql.column<number>(`SELECT count(*) FROM antibodies WHERE ${condition}`, ...values)[0]!,
    }
  }

  /** Writes the antibody and keeps its signatures and terms indexed. A new one gets its number and id. */
  save(antibody: Antibody): Antibody {
    const old = antibody.n ? this.get(antibody.n) : undefined
    const saved = old ? antibody : { ...antibody, id: this.#freeId(antibody) }
    if (old) this.#sql.run(this.#update, toRow(saved))
    else saved.n = this.#sql.insert(this.#insert, toRow(saved))
    if (old?.signatures.join() !== saved.signatures.join()) {
      if (old) this.#unsign(old)
      for (const signature of saved.signatures) {
        this.#sql.run('INSERT OR IGNORE INTO antibody_signatures VALUES (?, ?, ?)', saved.project, signature, saved.n)
      }
    }
    if (!old || searchText(old) !== searchText(saved)) this.#index.put(saved.n, saved.project, searchText(saved))
    return saved
  }

  /** Ids come from the content, so that a replay gives the same ones each time. */
  #freeId({ project, advice }: Antibody): string {
    for (let attempt = 0; ; attempt++) {
      const id = hash(`${project} ${advice} ${attempt}`).slice(-ID_CHARS)
      if (!this.find(id)) return id
    }
  }

  #unsign({ project, signatures, n }: Antibody): void {
    this.#sql.run(
      `DELETE FROM antibody_signatures
       WHERE project = ? AND signature IN (SELECT value FROM json_each(?)) AND antibody = ?`,
      project,
      JSON.stringify(signatures),
      n,
    )
  }

  delete(antibody: Antibody): void {
    this.#unsign(antibody)
    this.#index.remove(antibody.n)
    for (const table of ['evidence', 'showings', 'trials']) {
      this.#sql.run(`DELETE FROM ${table} WHERE antibody = ?`, antibody.n)
    }
    this.#sql.run(`DELETE FROM jobs WHERE kind = 'model' AND subject = ?`, antibody.n)
    this.#sql.run('DELETE FROM antibodies WHERE n = ?', antibody.n)
  }

  /** Remembers that a person deleted a lesson. Only a hash is kept, so the lesson itself is gone. */
  bury(project: number, key: string): void {
    this.#sql.run('INSERT OR IGNORE INTO tombstones VALUES (?, ?)', project, hash(key))
  }

  isBuried(project: number, key: string): boolean {
    return this.#sql.column('SELECT 1 FROM tombstones WHERE project = ? AND key = ?', project, hash(key)).length > 0
  }
}
