import { distill, WINDOW_STEPS } from '@immune/distill'
import type { Job, Session, Store } from '@immune/store'
import type { Changes } from './decision.ts'
import { learn } from './learn.ts'
import type { Policy } from './runtime.ts'
import type { StoredStep } from './session.ts'
import { updateTrials } from './trials.ts'
import { NOISE_RETROS } from './verdicts.ts'
import { isDestructive } from './vet.ts'

function distillSession(store: Store, policy: Policy, session: Session, changes: Changes): void {
  const windowStart = Math.max(0, session.distilledSeq - WINDOW_STEPS)
  const hasFailure = session.failedSeq > windowStart
  if (!hasFailure && !store.trials.undecided(session.n).length) return
  const steps = store.sessions.stepsAfter<StoredStep>(session.n, hasFailure ? windowStart : session.distilledSeq)
  const from = steps.findIndex(({ seq }) => seq > session.distilledSeq)
  if (from < 0) return
  const findings = hasFailure ? distill(steps, { from, isDestructive, root: session.root }) : []
  const occasion = { store, session, policy, changes, turn: session.turn, at: session.lastAt }
  const isNoise = (signature: string): boolean => store.retros.citing(session.project, signature) >= NOISE_RETROS
  // Verdicts come first: an antibody that they retire must not hold back the fix that replaces it.
  if (policy.verdicts) updateTrials(occasion, { steps, from, findings, isNoise })
  for (const finding of findings) {
    const { turn, at } = steps[finding.resolvedAt]!
    learn({ ...occasion, turn, at }, finding)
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
export function runDistillJob(store: Store, policy: Policy, job: Job, changes: Changes): void {
  const session = store.sessions.get(job.subject)
  if (session) distillSession(store, policy, session, changes)
  closeDistillJob(store, job)
}
