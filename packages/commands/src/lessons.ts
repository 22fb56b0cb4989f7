import { tellingTerms } from '@immune/core'
import type { Antibody, Store } from '@immune/store'

export interface LessonQuery {
  projects: number[]
  /** Words or a whole question; may be empty. */
  query: string
  program: string
}

const MAX_QUERY_WORDS = 32

function isAbout({ trigger, advice, calls }: Antibody, program: string): boolean {
  return [trigger, advice, ...calls].join(' ').toLowerCase().includes(program.toLowerCase())
}

function holding(store: Store, { projects, program }: LessonQuery, text: string): Antibody[] {
  const { antibodies } = store.antibodies.list({ projects, statuses: ['active'], text })
  return antibodies.filter((one) => isAbout(one, program))
}

/** Those that share the most telling words with the query. */
function closest(store: Store, { projects, query, program }: LessonQuery): Antibody[] {
  const matches = projects.flatMap((scope) => store.index.similar(scope, tellingTerms(query)).matches)
  const shared = new Map(matches.map((match) => [match.antibody, match.shared.length]))
  const found = store.antibodies
    .many([...shared.keys()])
    .filter((one) => one.status === 'active' && isAbout(one, program))
  const most = Math.max(...found.map(({ n }) => shared.get(n)!))
  return found.filter(({ n }) => shared.get(n) === most)
}

/** `make`, `go` and `find` are programs, though as words they are too common to be telling. */
function onNamedPrograms(store: Store, asked: LessonQuery): Antibody[] {
  if (asked.program) return holding(store, asked, asked.program)
  const words = [...new Set(asked.query.toLowerCase().match(/[a-z]{2,}/g))].slice(0, MAX_QUERY_WORDS)
  return words.flatMap((word) => holding(store, asked, word).filter(({ trigger }) => trigger.split(' ')[0] === word))
}

/** An agent asks in sentences, and no lesson holds every word of one, so the search widens until it finds some. */
export function searchLessons(store: Store, asked: LessonQuery): Antibody[] {
  const exact = holding(store, asked, `${asked.query} ${asked.program}`.trim())
  if (exact.length) return exact
  const close = closest(store, asked)
  return close.length ? close : onNamedPrograms(store, asked)
}
