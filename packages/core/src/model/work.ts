import { setTimeout as sleep } from 'node:timers/promises'
import { modelPrompt, readModelReply } from '@immune/distill'
import type { Antibody, Job, Store } from '@immune/store'
import { messageOf } from '../errors.ts'
import type { Episode } from '../learn.ts'
import { promote } from '../library.ts'
import { retire, save } from '../lifecycle.ts'
import type { Runtime } from '../runtime.ts'
import { vetAdvice } from '../vet.ts'
import { hasEndpoint, ModelError, type Model } from './model.ts'
import { claimJob, holdRequests } from './queue.ts'

const MAX_ATTEMPTS = 3
const FIRST_RETRY_MS = 1000
/** A longer wait is left to a later turn, so that no worker lingers. */
const MAX_WAIT_MS = 30_000
const MAX_RETRY_AFTER_MS = 86_400_000

/** Only a rule's guess is rewritten: never a person's words, a retro or the curated table. */
function draftOf(store: Store, job: Job): Antibody | undefined {
  const antibody = store.antibodies.get(job.subject)
  return antibody?.origin === 'episode' && antibody.status === 'active' ? antibody : undefined
}

function apply(store: Store, draft: Antibody, episode: Episode, reply: string): void {
  const read = readModelReply(reply, episode)
  if ('rejected' in read) return void retire(store, draft, 'rejected')
  if ('invalid' in read) throw new ModelError(read.invalid, { isFinal: true })
  for (const vetted of [vetAdvice(read.advice), vetAdvice(read.adviceZh)]) {
    const objection = 'refusal' in vetted ? vetted.refusal : vetted.risk && `the advice ${vetted.risk}`
    if (objection) throw new ModelError(objection, { isFinal: true })
  }
  promote(store, save(store, { ...draft, ...read, origin: 'model' }))
}

async function ask(model: Model, episode: Episode, timeoutMs: number, signal: AbortSignal): Promise<string> {
  const limit = new AbortController()
  const either = AbortSignal.any([signal, limit.signal])
  // Raced, because a host's model may not heed the signal.
  const timeout = sleep(timeoutMs, undefined, { signal: either }).then(() => {
    throw new ModelError(`no answer within ${timeoutMs} ms`)
  })
  return Promise.race([model(modelPrompt(episode), either), timeout]).finally(() => limit.abort())
}

/** Returns when to try the job again, if at all. */
async function runJob(runtime: Runtime, job: Job, model: Model, signal: AbortSignal): Promise<number | undefined> {
  const draft = draftOf(runtime.store(), job)
  const evidence = draft ? runtime.store().evidence.of<Episode>(draft.n) : []
  const episode = evidence.find(({ fixKey }) => fixKey === draft?.fix?.key)?.data
  try {
    if (episode && job.attempts <= MAX_ATTEMPTS) {
      const reply = await ask(model, episode, runtime.settings.llmTimeoutMs, signal)
      const store = runtime.store()
      store.write(() => {
        const current = draftOf(store, job)
        if (current) apply(store, current, episode, reply)
      })
    }
  } catch (error) {
    const [store, now] = [runtime.store(), runtime.now()]
    if (signal.aborted) return void store.jobs.postpone(job, now, job.attempts - 1)
    const { isFinal, retryAfterMs } = error instanceof ModelError ? error : new ModelError('')
    const waitMs = Math.min(retryAfterMs, MAX_RETRY_AFTER_MS)
    if (waitMs) store.write(() => holdRequests(store, now, waitMs))
    if (!isFinal && job.attempts < MAX_ATTEMPTS) {
      const due = now + Math.max(waitMs, FIRST_RETRY_MS * 2 ** (job.attempts - 1))
      store.jobs.postpone(job, due, job.attempts)
      return due
    }
    runtime.fault(
      'model',
      `The model did not improve antibody ${draft?.id}, which stands as it was: ${messageOf(error)}`,
    )
  }
  return void runtime.store().jobs.finish(job)
}

/** Runs the model jobs that are due, and short retries of those, until none is left. */
export async function work(runtime: Runtime, signal: AbortSignal, hostModel?: Model): Promise<void> {
  const { settings } = runtime
  const model =
    settings.useHostModel && hostModel
      ? hostModel
      : hasEndpoint(settings) && (await import('./endpoint.ts')).endpointModel(settings)
  const retries: number[] = []
  while (model && !signal.aborted) {
    const job = claimJob(runtime)
    if (job) {
      const due = await runJob(runtime, job, model, signal)
      if (due) retries.push(due)
      continue
    }
    const waitMs = (retries.sort((a, b) => a - b).shift() ?? Infinity) - runtime.now()
    if (waitMs > MAX_WAIT_MS) return
    // An abort only ends the wait; the loop's condition then ends the work.
    await sleep(Math.max(0, waitMs) + 5, undefined, { signal }).catch(() => {})
  }
}
