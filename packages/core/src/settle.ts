import { StoreError, type SpoolMark, type Store } from '@immune/store'
import { noChanges, type Changes } from './decision.ts'
import { closeDistillJob, runDistillJob } from './distill-job.ts'
import { ingest } from './ingest.ts'
import { recordOwnFaults } from './own-faults.ts'
import type { Runtime } from './runtime.ts'
import { tidy } from './tidy.ts'

const SPOOL_IDLE_MS = 3_600_000

function runJobs(runtime: Runtime, store: Store, changes: Changes): void {
  for (let job; (job = store.jobs.next('distill'));) {
    const [due, found] = [job, noChanges()]
    try {
      store.write(() => runDistillJob(store, runtime.policy, due, found))
      changes.learned.push(...found.learned)
      changes.retired.push(...found.retired)
      changes.verdicts.push(...found.verdicts)
    } catch (error) {
      if (error instanceof StoreError) throw error
      // Distilling is deterministic: these steps would fail again, and hold up every later turn.
      runtime.fault('distill', error)
      store.write(() => closeDistillJob(store, due))
    }
  }
}

/** Without its state, a spool's project is unknown. It waits: the session's next event writes the state again. */
function reportOrphan(runtime: Runtime, store: Store, name: string): false {
  if (store.note(`orphan:${name}`)) return false
  store.setNote(`orphan:${name}`, true)
  runtime.fault('spool', `The state of ${name} in ${runtime.paths.spool} is lost, so its events wait until it goes on.`)
  return false
}

/** Takes in the next part of a session's spool, and says whether there was one. */
function takeIn(runtime: Runtime, store: Store, name: string, isHurried: boolean): boolean {
  const { spool } = runtime
  const key = `spool:${name}`
  const known = store.note<SpoolMark>(key)
  if (!spool.hasMore(name, known)) {
    if (known && spool.drop(name, Date.now() - SPOOL_IDLE_MS)) store.setNote(key, undefined)
    return false
  }
  if (isHurried && spool.read(name, known).entries.every(({ type }) => type === 'prompt' || type === 'shown'))
    return false
  const state = spool.readState(name)
  if (!state) return reportOrphan(runtime, store, name)
  return store.write(() => {
    const { entries, mark } = spool.read(name, store.note<SpoolMark>(key))
    try {
      store.write(() => ingest(store, state, entries, runtime.policy))
    } catch (error) {
      if (error instanceof StoreError) throw error
      runtime.fault('ingest', error) // As above: moving on is better than failing on the same entries for ever.
    }
    if (mark.offset) store.setNote(key, mark)
    return entries.length > 0
  })
}

/**
 * Takes every session's waiting entries into the store and runs the queued distillations, so what a crash or an
 * aborted turn left behind is picked up by whoever comes next. It writes only when there is something to do.
 * When a person is waiting (`isHurried`), a turn that has only just begun is not worth a write.
 */
export function settle(runtime: Runtime, changes: Changes, isHurried: boolean = false): void {
  runtime.dropMovedStore()
  const names = runtime.spool.names()
  const store = names.length ? runtime.store() : runtime.existingStore()
  if (!store) return
  runJobs(runtime, store, changes)
  for (const name of names) while (takeIn(runtime, store, name, isHurried)) runJobs(runtime, store, changes)
  if (runtime.options.mode === 'memory') return
  recordOwnFaults(runtime, store)
  tidy(runtime, store)
}
