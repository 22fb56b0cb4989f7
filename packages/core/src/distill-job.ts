import { distill, WINDOW_STEPS } from '@immune/distill'
import type { Job, Session, Store } from '@immune/store'
import type { Changes } from './decision.ts'
import { learn } from './learn.ts'
import type { Runtime } from './runtime.ts'
import type { StoredStep } from './session.ts'

function distillSession(runtime: Runtime, store: Store, session: Session, changes: Changes): void {
  const windowStart = Math.max(0, session.distilledSeq - WINDOW_STEPS)
  if (session.failedSeq <= windowStart) return
  const steps = store.sessions.stepsAfter<StoredStep>(session.n, windowStart)
  const from = steps.findIndex(({ seq }) => seq > session.distilledSeq)
  const library = runtime.settings.globalLibrary
  const imported = runtime.options.mode === 'import'
  for (const finding of from < 0 ? [] : distill(steps, { from })) {
    const { turn, at } = steps[finding.resolvedAt]!
    learn({ store, session, turn, at, library, imported, changes }, finding)
  }
}

/** Marks the session's stored steps as distilled, keeps those that an open episode may need, and ends the job. */
export function closeDistillJob(store: Store, job: Job): void {
  const session = store.sessions.get(job.subject)
  if (session) {
    store.sessions.save({ ...session, distilledSeq: session.seq })
    store.sessions.dropStepsUpTo(session.n, session.seq - WINDOW_STEPS)
  }
  store.jobs.finish(job)
}

/** Call it inside a transaction, so that a crash leaves the job and none of its effects. */
export function runDistillJob(runtime: Runtime, store: Store, job: Job, changes: Changes): void {
  const session = store.sessions.get(job.subject)
  if (session) distillSession(runtime, store, session, changes)
  closeDistillJob(store, job)
}
