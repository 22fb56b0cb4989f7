import { citedBy, toolOf, type LessonRecord, type Records } from './records.ts'

export interface Statistics {
  /** Of all errors. Not the number of failed calls: one call may have several errors, and a host's own have no call. */
  occurrences: number
  /** Distinct errors, and how many of them a lesson cites. */
  errors: number
  covered: number
  sessions: number
  /** Tools and projects that met an error. */
  tools: number
  projects: number
  /** Distinct faults of Immune's own. */
  faults: number
  antibodies: number
  retros: number
  /** Lessons, by their latest verdict. */
  held: number
  failed: number
}

/** A retro whose lesson an antibody carries is counted as that antibody. */
export function distinctLessons({ lessons }: Records): LessonRecord[] {
  const antibodies = new Set(lessons.filter(({ kind }) => kind === 'antibody').map(({ id }) => id))
  return lessons.filter(({ kind, antibody }) => kind !== 'skeleton' && !antibodies.has(antibody ?? ''))
}

export function statistics(records: Records): Statistics {
  const { errors, lessons } = records
  const cited = new Set(lessons.flatMap(citedBy))
  const verdicts = distinctLessons(records).map((lesson) => lesson.verdict)
  const distinct = (values: (string | number)[]): number => new Set(values.filter(Boolean)).size
  return {
    occurrences: errors.reduce((sum, error) => sum + error.count, 0),
    errors: errors.length,
    covered: errors.filter((error) => cited.has(error.id)).length,
    sessions: records.sessions.length,
    tools: distinct(errors.map(toolOf)),
    projects: distinct(errors.map((error) => error.project)),
    faults: errors.filter((error) => error.kind === 'dev').length,
    antibodies: lessons.filter((lesson) => lesson.kind === 'antibody').length,
    retros: lessons.filter((lesson) => lesson.kind === 'retro').length,
    held: verdicts.filter((verdict) => verdict === 'held').length,
    failed: verdicts.filter((verdict) => verdict === 'failed').length,
  }
}
