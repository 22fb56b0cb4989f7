import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { breathe } from './breathe.ts'
import { OpenFile } from './file.ts'
import { historyHomes, type Env } from './homes.ts'
import { describeFile } from './line-log.ts'
import type { Host, Log } from './log.ts'
import { describeDatabase } from './zcode-database.ts'

export interface FindOptions {
  /** Files and folders to read. Default: where the hosts keep their history. */
  paths?: string[]
  /** Without `paths`: look for this host's history only. */
  host?: Host
  /** Where the hosts' variables are read. Default: `process.env`. */
  env?: Env
  /** Files that must not be opened. Closing a database file drops the locks that this process holds on it. */
  exclude?: string[]
}

export interface Unread {
  path: string
  reason: string
}

export interface Found {
  /** Oldest first. */
  logs: Log[]
  /** Files that are of no known format or could not be opened. */
  unread: Unread[]
  searched: string[]
}

const LOG_NAME = /\.jsonl(?:\.zstd?)?$/
const NEVER_A_LOG = /^(?:\.git|node_modules|\.DS_Store)$|-(?:wal|shm|journal)$/
const DSH_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/

/** DSH keeps a log's older versions beside the one that it migrated them to. */
function withoutOlderVersions(names: string[]): string[] {
  const versionOf = (name: string): number => Number(DSH_NAME.exec(name)?.[1] ?? 0)
  const newest = Math.max(...names.filter((name) => DSH_NAME.test(name)).map(versionOf))
  return names.filter((name) => !DSH_NAME.test(name) || versionOf(name) === newest)
}

async function describe(path: string): Promise<Log[] | undefined> {
  const file = new OpenFile(path)
  try {
    if (file.read(0, 16).toString('latin1') !== 'SQLite format 3\0') return await describeFile(file, path)
  } finally {
    file.close()
  }
  return describeDatabase(path)
}

/** Finds session logs and tells their formats by content. Only the start of each file is read. */
export async function findLogs({ paths, host, env = process.env, exclude = [] }: FindOptions = {}): Promise<Found> {
  const found: Found = { logs: [], unread: [], searched: paths ?? historyHomes(env, host) }
  const visited = new Set(exclude.filter((path) => existsSync(path)).map((path) => realpathSync.native(path)))

  async function visit(named: string, isRoot: boolean): Promise<void> {
    const path = realpathSync.native(named)
    if (visited.has(path)) return
    visited.add(path)
    const stats = statSync(path)
    if (stats.isDirectory()) {
      const names = withoutOlderVersions(readdirSync(path)).filter((name) => !NEVER_A_LOG.test(name))
      for (const name of names) await tryVisit(join(path, name), false)
      return
    }
    // Hosts keep other things among their logs, and a log is empty for a moment when it is made.
    if (!paths && !isRoot && (!LOG_NAME.test(named) || !stats.size)) return
    const logs = stats.isFile() ? await describe(path) : undefined
    for (const log of logs ?? []) found.logs.push(log)
    const reason =
      stats.isFile() && !stats.size
        ? 'it is empty'
        : 'no known format (a session log or trace as UTF-8 JSON lines, or a ZCode database)'
    if (!logs) found.unread.push({ path: named, reason })
  }

  async function tryVisit(path: string, isRoot: boolean): Promise<void> {
    await breathe()
    await visit(path, isRoot).catch((error: Error) => found.unread.push({ path, reason: error.message }))
  }

  for (const path of found.searched) if (paths || existsSync(path)) await tryVisit(path, true)
  // A resumed session's file starts at the same moment as the one that it repeats, and is longer.
  found.logs.sort((a, b) => a.startedAt - b.startedAt || a.size - b.size)
  return found
}
