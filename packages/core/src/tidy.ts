import { SIGNATURE_VERSION, symptomOf } from '@immune/sense'
import type { Store } from '@immune/store'
import { save } from './lifecycle.ts'
import type { Runtime } from './runtime.ts'

const DAY_MS = 86_400_000
const STATE_DAYS = 30

/** Old signatures stay beside the new, since an older package may share the file. */
function signAgain(store: Store): void {
  for (const antibody of store.antibodies.list({ statuses: ['candidate', 'pending', 'active', 'retired'] })
    .antibodies) {
    if (!antibody.symptom) continue
    const signatures = new Set([...antibody.signatures, symptomOf(antibody.symptom).signature])
    save(store, { ...antibody, signatures: [...signatures] })
  }
}

/** Upkeep, at most once a day: prunes old raw events, and follows a change in how errors are signed. */
export function tidy(runtime: Runtime, store: Store): void {
  const now = runtime.now()
  const last = store.note<{ at: number; signatureVersion: number }>('tidied')
  if (last && Math.abs(now - last.at) < DAY_MS && last.signatureVersion >= SIGNATURE_VERSION) return
  store.write(() => {
    if (last && last.signatureVersion < SIGNATURE_VERSION) signAgain(store)
    if (last) store.prune(now)
    store.setNote('tidied', { at: now, signatureVersion: Math.max(SIGNATURE_VERSION, last?.signatureVersion ?? 0) })
  })
  const waiting = new Set(runtime.spool.names())
  for (const name of runtime.spool.stateNames()) {
    if (!waiting.has(name)) runtime.spool.dropState(name, Date.now() - STATE_DAYS * DAY_MS)
  }
}
