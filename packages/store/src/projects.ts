import { existsSync } from 'node:fs'
import type { Place } from './place.ts'
import type { Sql } from './sql.ts'

/** The scope of the shared library. No project has this number. */
export const SHARED = 0

export interface Project {
  n: number
  name: string
  /** Its first checkout that still exists. Other clones belong to it only while they share its origin. */
  path: string
  origin: string | null
  born: number | null
  /** How many sessions it has had: the clock by which lessons age. */
  sessions: number
  paused: 0 | 1
}

function nameOf(location: string): string {
  return location.split(/[\\/]/).findLast(Boolean) ?? location
}

/** Whether a place with an origin that the project does not have has taken over the project's path. */
function isAnotherRepository(project: Project, { origin, born, isBornExact }: Place): boolean {
  if (!origin || project.born === (born ?? null)) return false
  // Gaining a first remote is common, so it takes proof that the project's own `.git` is gone.
  return project.origin !== null || (project.born !== null && isBornExact === true)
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
    return byPath && (byOrigin?.n === byPath.n || !isAnotherRepository(byPath, place)) ? byPath : byOrigin
  }

  /** Finds or makes the project, and follows a move of its folder or its remote. */
  ensure(place: Place): Project {
    const known = this.find(place)
    const { path, origin = known?.origin ?? null, born = known?.born ?? null } = place
    const isUnchanged = known?.path === path && known.origin === origin && known.born === born
    if (known && (isUnchanged || (known.path !== path && existsSync(known.path)))) return known
    const n = known?.n ?? this.#sql.insert('INSERT INTO projects (name, path) VALUES (?, ?)', nameOf(path), path)
    // A fork or a new host keeps the name. A new name leaves a template, whose other clones are other projects.
    if (known?.origin && origin && nameOf(known.origin) !== nameOf(origin)) {
      this.#sql.run('DELETE FROM project_keys WHERE key = ? AND project = ?', known.origin, n)
    }
    const values = { n, name: nameOf(path), path, origin, born }
    this.#sql.run('UPDATE projects SET name = :name, path = :path, origin = :origin, born = :born WHERE n = :n', values)
    this.#sql.run('REPLACE INTO project_keys VALUES (?, ?)', path, n)
    if (origin) this.#sql.run('INSERT OR IGNORE INTO project_keys VALUES (?, ?)', origin, n)
    return this.get(n)!
  }

  setPaused(n: number, paused: boolean): void {
    this.#sql.run('UPDATE projects SET paused = ? WHERE n = ?', Number(paused), n)
  }
}
