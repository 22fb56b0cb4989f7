import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export type Env = Record<string, string | undefined>

export interface Paths {
  home: string
  database: string
  settings: string
  /** Kept outside the database, because the database may be the fault. */
  faults: string
  /** Beside the database, so that its events are never taken into another one. */
  spool: string
}

/** Settings and environment variables are not read by a shell, so `~` arrives as typed. A relative path is in `base`. */
export function expandHome(path: string, base: string = '.'): string {
  return resolve(base, /^~(?:$|[\\/])/.test(path) ? join(homedir(), path.slice(1)) : path)
}

export function resolvePaths(env: Env): Paths {
  const home = expandHome(env.IMMUNE_HOME || '~/.immune')
  const database = env.IMMUNE_DB_PATH ? expandHome(env.IMMUNE_DB_PATH) : join(home, 'immune.sqlite')
  return {
    home,
    database,
    settings: join(home, 'settings.json'),
    faults: join(home, 'faults.jsonl'),
    spool: `${database}-spool`,
  }
}
