import type { Sql } from './sql.ts'
import { termsOf } from './terms.ts'

/** An antibody that shares terms with a text. */
export interface Match {
  antibody: number
  /** How many terms the antibody has. */
  size: number
  /** The shared terms, each with the number of this project's antibodies that have it. */
  shared: { term: string; count: number }[]
}

// Common terms cost nearly all of the time and say nearly nothing, so only the rarest are looked up.
const MAX_QUERY_TERMS = 96
const MAX_POSTINGS = 8000
const RERANKED = 100
/** The count of this term, which every antibody has, is the number indexed. */
const EVERY = ''

/** Terms carry their project's number, so a lookup never reads another project's postings. */
function scoped(project: number, term: string): string {
  return `${project}x${term}`
}

/** The full-text index of antibodies. */
export class SearchIndex {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  #count(project: number, terms: string[], change: 1 | -1): void {
    this.#sql.run(
      `INSERT INTO term_counts SELECT ?, value, ? FROM json_each(?) WHERE true
       ON CONFLICT DO UPDATE SET count = count + excluded.count`,
      project,
      change,
      JSON.stringify([EVERY, ...terms]),
    )
  }

  put(antibody: number, project: number, text: string): void {
    const terms = termsOf(text)
    const [indexed] = this.#sql.column<string>('SELECT terms FROM antibody_terms WHERE antibody = ?', antibody)
    if (indexed === terms.join(' ')) return
    this.remove(antibody)
    this.#sql.run('INSERT INTO antibody_terms VALUES (?, ?, ?)', antibody, project, terms.join(' '))
    const document = terms.map((term) => scoped(project, term)).join(' ')
    this.#sql.run('INSERT INTO antibody_index (rowid, terms) VALUES (?, ?)', BigInt(antibody), document)
    this.#count(project, terms, 1)
  }

  remove(antibody: number): void {
    const old = this.#sql.get<{ project: number; terms: string }>(
      'DELETE FROM antibody_terms WHERE antibody = ? RETURNING project, terms',
      antibody,
    )
    if (!old) return
    const terms = old.terms.split(' ').filter(Boolean)
    this.#sql.run('DELETE FROM antibody_index WHERE rowid = ?', BigInt(antibody))
    this.#count(old.project, terms, -1)
    this.#sql.run(
      'DELETE FROM term_counts WHERE project = ? AND count <= 0 AND term IN (SELECT value FROM json_each(?))',
      old.project,
      JSON.stringify([EVERY, ...terms]),
    )
  }

  /** The antibodies that share the most telling of `terms`, and how many antibodies the project has indexed. */
  similar(project: number, terms: string[]): { matches: Match[]; total: number } {
    const known = this.#sql.all<{ term: string; count: number }>(
      `SELECT term, count FROM term_counts WHERE project = ? AND term IN (SELECT value FROM json_each(?))`,
      project,
      JSON.stringify([EVERY, ...terms]),
    )
    const counts = new Map(known.map(({ term, count }) => [term, count]))
    const total = counts.get(EVERY) ?? 0
    const scores = new Map<number, number>()
    let postings = 0
    for (const { term, count } of known.sort((a, b) => a.count - b.count).slice(0, MAX_QUERY_TERMS)) {
      if (term === EVERY || (postings += count) > MAX_POSTINGS) continue
      const weight = Math.log(1 + total / count)
      for (const n of this.#postings(`"${scoped(project, term)}"`)) scores.set(n, (scores.get(n) ?? 0) + weight)
    }
    const cutoff = Float64Array.from(scores.values()).sort().at(-RERANKED) ?? 0
    const best = [...scores].filter(([, score]) => score >= cutoff).sort((a, b) => b[1] - a[1] || b[0] - a[0])
    const rows = this.#sql.all<{ antibody: number; terms: string }>(
      'SELECT antibody, terms FROM antibody_terms WHERE antibody IN (SELECT value FROM json_each(?))',
      JSON.stringify(best.slice(0, RERANKED).map(([n]) => n)),
    )
    const matches = rows.map(({ antibody, terms: text }) => {
      const own = text.split(' ')
      const shared = own.filter((term) => counts.has(term)).map((term) => ({ term, count: counts.get(term)! }))
      return { antibody, size: own.length, shared }
    })
    return { matches, total }
  }

  /** The antibodies that have a term starting with each term of `text`, newest first. */
  containing(project: number, text: string): number[] {
    const terms = termsOf(text).slice(0, MAX_QUERY_TERMS)
    return terms.length ? this.#postings(terms.map((term) => `"${scoped(project, term)}"*`).join(' ')).reverse() : []
  }

  #postings(query: string): number[] {
    // One JSON array crosses from SQLite several times faster than a row for each posting.
    const [list] = this.#sql.column<string>(
      'SELECT json_group_array(rowid) FROM antibody_index WHERE antibody_index MATCH ?',
      query,
    )
    return JSON.parse(list!) as number[]
  }
}
