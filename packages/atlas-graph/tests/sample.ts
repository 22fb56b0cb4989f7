import type { ErrorRecord, LessonRecord, Records } from '../src/index.ts'

export function error(id: number, more: Partial<ErrorRecord> = {}): ErrorRecord {
  const times = { firstAt: id, lastAt: id }
  return {
    id,
    kind: 'exit',
    name: 'npm test',
    line: `error ${id}`,
    count: 1,
    session: 1,
    project: 1,
    ...times,
    ...more,
  }
}

export function lesson(id: string, more: Partial<LessonRecord> = {}): LessonRecord {
  const blank = { project: 1, session: 0, errors: [], tags: [], at: 0 }
  return { id, kind: 'antibody', text: `lesson ${id}`, verdict: 'untested', ...blank, ...more }
}

export function records(errors: ErrorRecord[], lessons: LessonRecord[] = []): Records {
  const ids = (key: 'project' | 'session') =>
    [...new Set([...errors, ...lessons].map((record) => record[key]))].filter(Boolean).sort((a, b) => a - b)
  return {
    projects: ids('project').map((id) => ({ id, name: `project-${id}` })),
    sessions: ids('session').map((id) => ({ id, key: `s${id}`, title: `task ${id}`, project: 1, at: id })),
    errors,
    lessons,
  }
}

/** A history with sessions of uneven size. A longer one starts with a shorter one. */
export function history(size: number): Records {
  let session = 1
  const errors = Array.from({ length: size }, (_, at) => {
    if ((Math.imul(at * at + 7, 0x9e3779b1) >>> 20) % 9 === 0) session++
    return error(at + 1, { session, project: 1 + (session % 3), count: 1 + ((at * 7) % 13) })
  })
  const cited = errors.filter(({ id }) => id % 10 === 0)
  return records(
    errors,
    cited.map(({ id, project }) => lesson(`a${id}`, { errors: [id], project })),
  )
}
