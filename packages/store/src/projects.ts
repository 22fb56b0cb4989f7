import type { Place } from './place.ts'
import type { Sql } from './sql.ts'

/** The scope of the shared library. No project has this number. */
export const SHARED = 0

export interface Project {
  n: number
  name: string
  path: string
  origin: string | null
  born: number | null
  /** How many sessions it has had: the clock by which lessons age. */
  sessions: number
  paused: 0 | 1
}

export class Projects {
  readonly #sql: Sql

  constructor(sql: Sql) {
    this.#sql = sql
  }

  #byKey(key: string): Project | undefined {
    return this.#sql.get('SELECT p.* FROM project_keys k JOIN projects p ON p.n = k.project WHERE k.key = ?', key)
  }

  get(n: number): Project | undefined {
    return this.#sql.get('SELECT * FROM projects WHERE n = ?', n)
  }

  all(): Project[] {
    return this.#sql.all('SELECT * FROM projects ORDER BY name, n')
  }

  find(place: Place): Project | undefined {
    const byPath = this.#byKey(place.path)
    const byOrigin = place.origin ? this.#byKey(place.origin) : undefined
    const isAnotherRepository =
      byPath?.origin && place.origin && byOrigin?.n !== byPath.n && byPath.born !== (place.born ?? null)
    return byPath && !isAnotherRepository ? byPath : byOrigin
  }

  /** Finds or makes the project, and remembers this path and origin as names of it. */
  ensure(place: Place): Project {
    const { path, origin = null, born = null } = place
    const known = this.find(place)
    if (known?.path === path && known.origin === origin && known.born === born) return known
    const name = path.split(/[\\/]/).findLast(Boolean) ?? path
    const n = known?.n ?? this.#sql.insert('INSERT INTO projects (name, path) VALUES (?, ?)', name, path)
    this.#sql.run(
      'UPDATE projects SET name = ?, path = ?, origin = coalesce(?, origin), born = coalesce(?, born) WHERE n = ?',
      name,
      path,
      origin,
      born,
      n,
    )
    this.#sql.run('REPLACE INTO project_keys VALUES (?, ?)', path, n)
    if (origin) this.#sql.run('INSERT OR IGNORE INTO project_keys VALUES (?, ?)', origin, n)
    return this.get(n)!
  }

  setPaused(n: number, paused: boolean): void {
    this.#sql.run('UPDATE projects SET paused = ? WHERE n = ?', Number(paused), n)
  }
}
