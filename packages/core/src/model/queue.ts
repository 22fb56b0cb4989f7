import type { Job, Store } from '@immune/store'
import type { Runtime } from '../runtime.ts'
import { wantsModel } from './model.ts'

/** Kept in the store, so that neither a restart nor a second process gets a fresh allowance. */
interface Allowance {
  day: string
  used: number
  /** The endpoint asked us to wait until then. */
  notBefore: number
}

const NOTE = 'model-allowance'
const LEASE_MARGIN_MS = 5000

function allowanceOf(store: Store, now: number): Allowance {
  const day = new Date(now).toISOString().slice(0, 10)
  const last = store.note<Allowance>(NOTE)
  return { day, used: last?.day === day ? last.used : 0, notBefore: last?.notBefore ?? 0 }
}

/** The job that may be started now. */
export function dueJob(runtime: Runtime): Job | undefined {
  const store = wantsModel(runtime.settings) ? runtime.existingStore() : undefined
  const [job, now] = [store?.jobs.next('model'), runtime.now()]
  if (!store || !job || job.due > now) return undefined
  const { used, notBefore } = allowanceOf(store, now)
  return used < runtime.settings.llmDailyBudget && notBefore <= now ? job : undefined
}

/** Spends one request of the day's budget on a job, and hides the job from other workers while it runs. */
export function claimJob(runtime: Runtime): Job | undefined {
  if (!dueJob(runtime)) return undefined
  const store = runtime.store()
  return store.write(() => {
    const [job, now] = [dueJob(runtime), runtime.now()]
    if (!job) return undefined
    const allowance = allowanceOf(store, now)
    store.setNote(NOTE, { ...allowance, used: allowance.used + 1 })
    store.jobs.postpone(job, now + runtime.settings.llmTimeoutMs + LEASE_MARGIN_MS)
    return { ...job, attempts: job.attempts + 1 }
  })
}

export function holdRequests(store: Store, now: number, waitMs: number): void {
  store.setNote(NOTE, { ...allowanceOf(store, now), notBefore: now + waitMs })
}
