import { toolOf, type LessonRecord, type Records } from './records.ts'
import { distinctLessons } from './statistics.ts'

export type Grouping = 'tag' | 'project' | 'tool'

export interface RankingRow {
  /** Unique within its grouping, which a project's name is not. */
  key: string
  name: string
  lessons: number
  held: number
  failed: number
  /** The share of its judged lessons that failed; null when none was judged. */
  failureRate: number | null
  /** Its antibodies and retros. */
  members: LessonRecord[]
}

function keysFor(records: Records, grouping: Grouping): (lesson: LessonRecord) => string[] {
  if (grouping === 'tag') return (lesson) => lesson.tags.map((tag) => tag.toLowerCase())
  if (grouping === 'project') return (lesson) => (lesson.project ? [String(lesson.project)] : [])
  const errors = new Map(records.errors.map((error) => [error.id, error]))
  return (lesson) => lesson.errors.flatMap((id) => errors.get(id) ?? []).map(toolOf)
}

/** How lessons fared in each group, those with the most failed lessons first. */
export function ranking(records: Records, grouping: Grouping): RankingRow[] {
  const keysOf = keysFor(records, grouping)
  const names = new Map(grouping === 'project' ? records.projects.map(({ id, name }) => [String(id), name]) : [])
  const retrosOf = Map.groupBy(records.lessons, (lesson) => lesson.antibody)
  const rows = new Map<string, RankingRow>()
  for (const lesson of distinctLessons(records)) {
    const members = [lesson, ...((lesson.kind === 'antibody' && retrosOf.get(lesson.id)) || [])]
    for (const key of new Set(members.flatMap(keysOf).filter(Boolean))) {
      const name = names.get(key) ?? key
      const row = rows.get(key) ?? { key, name, lessons: 0, held: 0, failed: 0, failureRate: null, members: [] }
      rows.set(key, row)
      row.members.push(...members)
      row.lessons++
      if (lesson.verdict === 'untested') continue
      row[lesson.verdict]++
      row.failureRate = row.failed / (row.held + row.failed)
    }
  }
  return [...rows.values()].sort((a, b) => b.failed - a.failed || b.held - a.held || b.lessons - a.lessons)
}
