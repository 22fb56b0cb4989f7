import type { Sql } from './sql.ts'
import { isCjk, termsOf } from './terms.ts'

/** An antibody that shares terms with a text. */
export interface Match {
  antibody: number
  /** The shared terms, each with the number of this project's antibodies that have it. */
  shared: { term: string; count: number }[]
  score: number
}

// Common terms cost nearly all of the time and say nearly nothing, so only the rarest are looked up.
const MIN_POSTINGS = 12_000
const POSTINGS_PER_ANTIBODY = 0.5
const RERANKED = 100
const MAX_SEARCH_TERMS = 32
/** The count of this term, which every antibody has, is the number indexed. */
const EVERY = ''
const LISTED = '(SELECT value FROM json_each(:terms))'

/** One rare word outweighs several middling ones. Pairs of characters overlap, and most straddle two words. */
function rarity(term: string, count: number, total: number): number {
  return Math.log(1 + total / count) ** 1.5 / (isCjk(term) ? 3 : 1)
}

/**
 * The full-text index of antibodies. It is a plain table rather than FTS5, which takes about 100 µs to open
 * each term of a query, and a prompt has a hundred.
 */
export class SearchIndex {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  #count(project: number, terms: string[], change: 1 | -1): void {
    const values = { project, change, terms: JSON.stringify([EVERY, ...terms]) }
    this.#sql.run(
      `INSERT INTO term_counts SELECT :project, value, :change FROM json_each(:terms) WHERE true
       ON CONFLICT DO UPDATE SET count = count + excluded.count`,
      values,
    )
    if (change > 0) return
    this.#sql.run(`DELETE FROM term_counts WHERE project = :project AND term IN ${LISTED} AND count = 0`, values)
  }

  put(antibody: number, project: number, text: string): void {
    const terms = termsOf(text)
    this.remove(antibody)
    this.#sql.run('INSERT INTO antibody_terms VALUES (?, ?, ?)', antibody, project, terms.join(' '))
    this.#sql.run('INSERT INTO postings SELECT ?, value, ? FROM json_each(?)', project, antibody, JSON.stringify(terms))
    this.#count(project, terms, 1)
  }

  remove(antibody: number): void {
    const old = this.#sql.get<{ project: number; terms: string }>(
      'DELETE FROM antibody_terms WHERE antibody = ? RETURNING project, terms',
      antibody,
    )
    if (!old) return
    const terms = old.terms.split(' ').filter(Boolean)
    this.#sql.run(`DELETE FROM postings WHERE project = :project AND term IN ${LISTED} AND antibody = :antibody`, {
      project: old.project,
      terms: JSON.stringify(terms),
      antibody,
    })
    this.#count(old.project, terms, -1)
  }

  /** The antibodies with the highest summed rarity of these terms. */
  #likeliest(project: number, terms: string[], total: number): number[] {
    // One JSON array crosses from SQLite several times faster than a row for each posting.
    const lists = this.#sql.column<string>(
      `SELECT (SELECT json_group_array(antibody) FROM postings WHERE project = :project AND term = listed.value)
       FROM json_each(:terms) listed`,
      { project, terms: JSON.stringify(terms) },
    )
    const postings = lists.map((list) => JSON.parse(list) as number[])
    // Each list is in ascending order, so its last number is its highest.
    const scores = new Float32Array(1 + Math.max(...postings.map((list) => list.at(-1) ?? 0)))
    const scored: number[] = []
    postings.forEach((list, at) => {
      const weight = rarity(terms[at]!, list.length, total)
      for (const n of list) {
        if (scores[n] === 0) scored.push(n)
        scores[n]! += weight
      }
    })
    const cutoff = new Float32Array(scored.map((n) => scores[n]!)).sort().at(-RERANKED) ?? 0
    return scored
      .filter((n) => scores[n]! >= cutoff)
      .sort((a, b) => scores[b]! - scores[a]! || b - a)
      .slice(0, RERANKED)
  }

  /** The antibodies that share the most telling of `terms`, best first, and how many antibodies the project has indexed. */
  similar(project: number, terms: string[]): { matches: Match[]; total: number } {
    const known = this.#sql.all<{ term: string; count: number }>(
      `SELECT term, count FROM json_each(:terms) listed
       CROSS JOIN term_counts ON project = :project AND term = listed.value`,
      { project, terms: JSON.stringify([EVERY, ...terms]) },
    )
    const counts = new Map(known.map((row) => [row.term, row]))
    const total = counts.get(EVERY)?.count ?? 0
    const budget = Math.max(MIN_POSTINGS, POSTINGS_PER_ANTIBODY * total)
    let postings = 0
    const rarest = known
      .sort((a, b) => a.count - b.count)
      .filter(({ term, count }) => term !== EVERY && (postings += count) <= budget)
      .map(({ term }) => term)
    if (!rarest.length) return { matches: [], total }
    const rows = this.#sql.all<{ antibody: number; terms: string }>(
      'SELECT antibody, terms FROM antibody_terms WHERE antibody IN (SELECT value FROM json_each(?))',
      JSON.stringify(this.#likeliest(project, rarest, total)),
    )
    const matches = rows.map(({ antibody, terms: own }) => {
      const shared = own.split(' ').flatMap((term) => counts.get(term) ?? [])
      return { antibody, shared, score: shared.reduce((sum, { term, count }) => sum + rarity(term, count, total), 0) }
    })
    return { matches: matches.sort((a, b) => b.score - a.score), total }
  }

  /** The antibodies that have a term starting with each term of `text`, newest first. */
  containing(project: number, text: string): number[] {
    let found: Set<number> | undefined
    for (const term of termsOf(text).slice(0, MAX_SEARCH_TERMS)) {
      const [list] = this.#sql.column<string>(
        'SELECT json_group_array(antibody) FROM postings WHERE project = ? AND term >= ? AND term < ?',
        project,
        term,
        `${term}\uffff`,
      )
      const earlier = found
      found = new Set((JSON.parse(list!) as number[]).filter((n) => earlier?.has(n) ?? true))
      if (!found.size) break
    }
    return [...(found ?? [])].sort((a, b) => b - a)
  }
}
