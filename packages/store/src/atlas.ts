import type { Verdict } from './antibody.ts'
import type { DayCounts, ErrorRecord } from './errors.ts'
import { SHARED } from './projects.ts'
import type { Sql } from './sql.ts'

/** A stretch of a table in the order that it grew: of one project, or of all when `project` is null. */
export interface Slice {
  project: number | null
  /** -1 for no limit. */
  limit: number
  offset: number
}

export type AtlasError = Pick<
  ErrorRecord,
  'kind' | 'name' | 'line' | 'bare' | 'count' | 'project' | 'firstAt' | 'lastAt'
> & {
  id: number
  /** The session that met it first. */
  session: number
}

export interface AtlasSession {
  id: number
  /** The host's own id for it. */
  key: string
  title: string
  project: number
  at: number
}

export interface AtlasLesson {
  id: string
  kind: 'antibody' | 'retro' | 'skeleton'
  text: string
  project: number
  session: number
  errors: number[]
  verdict: Verdict
  tags: string[]
  antibody?: string
  at: number
}

/** One occurrence of an error. `session` is the one in which it happened. */
export type AtlasEvent = AtlasError & { n: number; at: number }

export interface ScopeCounts {
  /** A project's number, or SHARED. */
  project: number
  active: number
  pending: number
  retired: number
  /** Times that one of its antibodies was put before a model. */
  shown: number
}

const IN_SCOPE = 'project = coalesce(:project, project)'
/** The library's antibodies and Immune's own faults belong to every project's atlas. */
const IN_SCOPE_OR_SHARED = `(${IN_SCOPE} OR project = ${SHARED})`
const SLICED = 'ORDER BY n LIMIT :limit OFFSET :offset'
const ERROR = 'e.n AS id, kind, name, line, bare, count, project, firstAt, lastAt'
const SESSION = 'n AS id, id AS key, title, project, firstAt AS at'

type LessonRow = Omit<AtlasLesson, 'errors' | 'tags'> & { errors: string; tags: string }

function lessonOf(row: LessonRow): AtlasLesson {
  return { ...row, errors: JSON.parse(row.errors) as number[], tags: JSON.parse(row.tags) as string[] }
}

/** The queries behind the error atlas. They only read. */
export class Atlas {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  errors(slice: Slice): AtlasError[] {
    return this.#sql.all(
      `SELECT ${ERROR}, firstSession AS session FROM errors e WHERE ${IN_SCOPE_OR_SHARED} ${SLICED}`,
      slice,
    )
  }

  sessions(slice: Slice): AtlasSession[] {
    return this.#sql.all(`SELECT ${SESSION} FROM sessions WHERE ${IN_SCOPE} ${SLICED}`, slice)
  }

  /** Those retired for failing stay, or the ranking would count only survivors. */
  antibodies(slice: Slice & { chinese: boolean }): AtlasLesson[] {
    const rows = this.#sql.all<LessonRow>(
      `SELECT id, 'antibody' AS kind, iif(:chinese AND adviceZh != '', adviceZh, advice) AS text, project,
         0 AS session, verdict, '[]' AS tags, createdAt AS at,
         iif(project = ${SHARED},
           (SELECT json_group_array(e.n) FROM json_each(a.signatures) s CROSS JOIN projects p CROSS JOIN errors e
            WHERE p.n = coalesce(:project, p.n) AND e.project = p.n AND e.signature = s.value),
           (SELECT json_group_array(e.n) FROM json_each(a.signatures) s CROSS JOIN errors e
            WHERE e.project = a.project AND e.signature = s.value)) AS errors
       FROM antibodies a
       WHERE ${IN_SCOPE_OR_SHARED} AND (status IN ('active', 'pending') OR retiredFor = 'strikes') ${SLICED}`,
      { ...slice, chinese: Number(slice.chinese) },
    )
    return rows.map(lessonOf)
  }

  retros(slice: Slice): AtlasLesson[] {
    const rows = this.#sql.all<LessonRow>(
      `SELECT id, iif(skeleton, 'skeleton', 'retro') AS kind, iif(skeleton OR essence = '', title, essence) AS text,
         project, session, tags, antibody, at,
         coalesce((SELECT verdict FROM antibodies WHERE id = r.antibody), 'untested') AS verdict,
         (SELECT json_group_array(error) FROM retro_errors WHERE retro = r.n) AS errors
       FROM retros r WHERE ${IN_SCOPE} ${SLICED}`,
      slice,
    )
    return rows.map(lessonOf)
  }

  /** Newest first. */
  events(slice: Slice): AtlasEvent[] {
    const scope =
      slice.project === null ? '' : `WHERE +error IN (SELECT n FROM errors WHERE project IN (:project, ${SHARED}))`
    return this.#sql.all(
      `SELECT ${ERROR}, o.n, session, at
       FROM (SELECT * FROM occurrences ${scope} ORDER BY at DESC, n DESC LIMIT :limit OFFSET :offset) o
       CROSS JOIN errors e ON e.n = o.error`,
      slice,
    )
  }

  /** The sessions that met an error, newest first, and how many there are. */
  sessionsOf(error: number, limit: number): { sessions: AtlasSession[]; total: number } {
    const sessions = this.#sql.all<AtlasSession>(
      `SELECT ${SESSION} FROM sessions WHERE n IN (SELECT session FROM error_sessions WHERE error = :error)
       ORDER BY n DESC LIMIT :limit`,
      { error, limit },
    )
    const [total = 0] = this.#sql.column<number>('SELECT sessions FROM errors WHERE n = ?', error)
    return { sessions, total }
  }

  /** Each UTC day on which a call ran, oldest first. */
  days(project: number | null): (DayCounts & { day: string })[] {
    return this.#sql.all(
      `SELECT day, sum(calls) AS calls, sum(failures) AS failures, sum(repeats) AS repeats,
         sum(injections) AS injections, sum(chars) AS chars
       FROM days WHERE ${IN_SCOPE} GROUP BY day HAVING sum(calls) > 0 ORDER BY day`,
      { project },
    )
  }

  antibodyCounts(): ScopeCounts[] {
    return this.#sql.all(
      `SELECT project, sum(status = 'active') AS active, sum(status = 'pending') AS pending,
         sum(status = 'retired') AS retired, sum(shown) AS shown
       FROM antibodies GROUP BY project`,
    )
  }
}
