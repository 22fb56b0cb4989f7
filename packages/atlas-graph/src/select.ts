import { citedBy, type ErrorRecord, type LessonRecord, type Records } from './records.ts'

export interface Selection {
  errors: ErrorRecord[]
  lessons: LessonRecord[]
  /** The sessions that hold something. */
  islands: Set<number>
}

/**
 * What fits in `maxNodes`, in its original order. Cited errors come first and always stay; then lessons, failed
 * ones first; then the most frequent errors; then skeletons.
 */
export function select(records: Records, maxNodes: number): Selection {
  const sessions = new Set(records.sessions.map((session) => session.id))
  const cited = new Set(records.lessons.flatMap(citedBy))
  const kept = new Set<ErrorRecord | LessonRecord>()
  const islands = new Set<number>()
  const room = maxNodes - 1 - records.projects.length

  function admit(record: ErrorRecord | LessonRecord, limit: number): void {
    const needsIsland = record.kind !== 'antibody' && sessions.has(record.session) && !islands.has(record.session)
    if (kept.size + islands.size + Number(needsIsland) >= limit) return
    kept.add(record)
    if (needsIsland) islands.add(record.session)
  }

  const hasFailed = (lesson: LessonRecord): number => Number(lesson.verdict === 'failed')
  const lessons = records.lessons.toSorted((a, b) => hasFailed(b) - hasFailed(a) || b.at - a.at)
  const uncited = records.errors.filter((error) => !cited.has(error.id))
  for (const error of records.errors) if (cited.has(error.id)) admit(error, Infinity)
  for (const lesson of lessons) if (lesson.kind !== 'skeleton') admit(lesson, room)
  for (const error of uncited.sort((a, b) => b.count - a.count || b.lastAt - a.lastAt)) admit(error, room)
  for (const lesson of lessons) if (lesson.kind === 'skeleton') admit(lesson, room)
  return {
    errors: records.errors.filter((error) => kept.has(error)),
    lessons: records.lessons.filter((lesson) => kept.has(lesson)),
    islands,
  }
}
