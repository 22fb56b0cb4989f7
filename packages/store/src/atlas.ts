import type { Verdict } from './antibody.ts'
import type { DayCounts, ErrorRecord } from './errors.ts'
import { SHARED } from './projects.ts'
import type { Sql } from './sql.ts'

/** A stretch of a table in the order that it grew: of one project, or of all when `project` is null. */
export interface Slice {
  project: number | null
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
const ERROR = `'id', e.n, 'kind', kind, 'name', name, 'line', line, 'bare', bare, 'count', count, 'project', project,
  'firstAt', firstAt, 'lastAt', lastAt`
const SESSION = `'id', n, 'key', id, 'title', title, 'project', project, 'at', firstAt`

/** The queries behind the error atlas. They only read. */
export class Atlas {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  /** Thousands of rows cross from SQLite about twice as fast as one JSON array. */
  #objects<Row>(fields: string, from: string, values: object): Row[] {
    const [list] = this.#sql.column<string>(`SELECT json_group_array(json_object(${fields})) FROM ${from}`, values)
    return JSON.parse(list!) as Row[]
  }

  errors(slice: Slice): AtlasError[] {
    const from = `(SELECT * FROM errors WHERE ${IN_SCOPE_OR_SHARED} ${SLICED}) e`
    return this.#objects(`${ERROR}, 'session', firstSession`, from, slice)
  }

  sessions(slice: Slice): AtlasSession[] {
    return this.#objects(SESSION, `(SELECT * FROM sessions WHERE ${IN_SCOPE} ${SLICED})`, slice)
  }

  /** Those retired for failing stay, or the ranking would count only survivors. */
  antibodies(slice: Slice & { chinese: boolean }): AtlasLesson[] {
    return this.#objects(
      `'id', id, 'kind', 'antibody', 'text', iif(:chinese AND adviceZh != '', adviceZh, advice), 'project', project,
       'session', 0, 'verdict', verdict, 'tags', json_array(), 'at', createdAt,
       'errors', json(iif(project = ${SHARED},
         (SELECT json_group_array(e.n) FROM json_each(a.signatures) s CROSS JOIN projects p CROSS JOIN errors e
          WHERE p.n = coalesce(:project, p.n) AND e.project = p.n AND e.signature = s.value),
         (SELECT json_group_array(e.n) FROM json_each(a.signatures) s CROSS JOIN errors e
          WHERE e.project = a.project AND e.signature = s.value)))`,
      `(SELECT id, advice, adviceZh, project, verdict, createdAt, signatures FROM antibodies
        WHERE ${IN_SCOPE_OR_SHARED} AND (status IN ('active', 'pending') OR retiredFor = 'strikes')
        ${SLICED}) a`,
      { ...slice, chinese: Number(slice.chinese) },
    )
  }

  retros(slice: Slice): AtlasLesson[] {
    return this.#objects(
      `'id', id, 'kind', iif(skeleton, 'skeleton', 'retro'), 'text', iif(skeleton OR essence = '', title, essence),
       'project', project, 'session', session, 'tags', json(tags), 'antibody', antibody, 'at', at,
       'verdict', coalesce((SELECT verdict FROM antibodies WHERE id = r.antibody), 'untested'),
       'errors', json((SELECT json_group_array(error) FROM retro_errors WHERE retro = r.n))`,
      `(SELECT * FROM retros WHERE ${IN_SCOPE} ${SLICED}) r`,
      slice,
    )
  }

  /** Newest first. */
  events(slice: Slice): AtlasEvent[] {
    const scope =
      slice.project === null ? '' : `WHERE +error IN (SELECT n FROM errors WHERE project IN (:project, ${SHARED}))`
    return this.#objects(
      `${ERROR}, 'n', o.n, 'session', session, 'at', at`,
      `(SELECT * FROM occurrences ${scope} ORDER BY at DESC, n DESC LIMIT :limit OFFSET :offset) o
       CROSS JOIN errors e ON e.n = o.error`,
      slice,
    )
  }

  /** The sessions that met an error, newest first, and how many there are. */
  sessionsOf(error: number, limit: number): { sessions: AtlasSession[]; total: number } {
    const from = `(SELECT * FROM sessions WHERE n IN (SELECT session FROM error_sessions WHERE error = :error)
                   ORDER BY n DESC LIMIT :limit)`
    const [total = 0] = this.#sql.column<number>('SELECT sessions FROM errors WHERE n = ?', error)
    return { sessions: this.#objects(SESSION, from, { error, limit }), total }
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
