import { accessSync, constants, existsSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { explained, fileSpool, locate, Store, StoreError, type Paths, type SpoolMark } from '@immune/store'
import type { Context } from '../command.ts'
import { counted } from '../words.ts'
import { note, ok, problem, type Remark } from './finding.ts'

/** Immune's own writers hold the lock for milliseconds. */
const LASTING_LOCK_MS = 3000
const RETRY_MS = 50
/** About what the end of a turn writes. */
const PROBE_BYTES = 256 * 1024

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path))
}

/** Permissions tell nothing of a full disk or a quota, so this writes a file and removes it. */
function tryWriting(folder: string): void {
  const probe = join(nearestExisting(folder), `.immune-doctor-${process.pid}`)
  try {
    writeFileSync(probe, Buffer.alloc(PROBE_BYTES))
  } finally {
    if (existsSync(probe)) rmSync(probe)
  }
}

function checkWritable({ home, database, spool, faults }: Paths): void {
  const files = [database, `${database}-wal`, `${database}-shm`, faults].filter((file) => existsSync(file))
  const folders = [dirname(database), home, spool, join(spool, 'state')]
  for (const path of [...files, ...folders]) {
    try {
      if (files.includes(path)) accessSync(path, constants.R_OK | constants.W_OK)
      else tryWriting(path)
    } catch (error) {
      throw explained(error, path === folders[0] ? database : path)
    }
  }
}

/** Waits between tries rather than inside SQLite, since this may be running in a host's process. */
async function whenUnlocked<Value>(action: () => Value): Promise<Value> {
  for (const deadline = Date.now() + LASTING_LOCK_MS; ; await sleep(RETRY_MS)) {
    try {
      return action()
    } catch (error) {
      if (!(error instanceof StoreError && error.problem === 'locked') || Date.now() > deadline) throw error
    }
  }
}

function waiting({ engine }: Context, store?: Store): Remark[] {
  const spool = fileSpool(engine.paths.spool)
  const sessions = spool.names().filter((name) => spool.hasMore(name, store?.note<SpoolMark>(`spool:${name}`))).length
  const [turns, requests] = [store?.jobs.count('distill'), store?.jobs.count('model')]
  const when = 'The next prompt or the end of a turn takes them in.'
  return [
    sessions && note(`Events of ${counted(sessions, 'session')} are waiting in the spool.`, when),
    turns && note(`Waiting to be distilled: ${counted(turns, 'session')}.`, when),
    requests && note(`Waiting for the model distiller: ${counted(requests, 'job')}.`, 'They run while a host does.'),
  ].filter((remark) => typeof remark === 'object')
}

function pauses({ engine, cwd, session }: Context, store?: Store): Remark[] {
  const isPaused = store?.projects.find(locate(cwd))?.paused
  return [
    ...(isPaused ? [note('This project is paused.', 'To learn again, run "immune resume --project".')] : []),
    ...(session && engine.isPaused(session) ? [note('This session is paused.', 'Type /immune resume.')] : []),
  ]
}

function asProblem(error: unknown): Remark {
  if (!(error instanceof StoreError)) throw error
  // The message is the cause, and then the way out.
  const [, cause, remedy] = /^(.*[a-z]\.) ([A-Z].*)$/s.exec(error.message)!
  return problem(cause!, remedy!)
}

/** Opening a missing or empty file would make a store of it, so that is never opened. */
export async function checkStore(context: Context): Promise<Remark[]> {
  const { paths } = context.engine
  const { database } = paths
  let store: Store | undefined
  try {
    checkWritable(paths)
    const stats = statSync(database, { throwIfNoEntry: false })
    if (stats?.isDirectory()) throw new StoreError('unopenable', database)
    if (!stats?.size) return [ok(`${database} will be made by the first session`), ...waiting(context)]
    const opened = (store = await whenUnlocked(() => new Store(database, { waitMs: RETRY_MS })))
    if (opened.check().length) throw new StoreError('corrupt', database)
    await whenUnlocked(() => opened.write(() => {}))
    const sound = ok(`${database} is sound and writable (${(stats.size / 1e6).toFixed(1)} MB)`)
    return [sound, ...waiting(context, store), ...pauses(context, store)]
  } catch (error) {
    return [asProblem(explained(error, database))]
  } finally {
    store?.close()
  }
}
