import { symptomOf } from '@immune/sense'
import { readFaults, SHARED, type Store } from '@immune/store'
import type { Runtime } from './runtime.ts'

const NOTE = 'faults-recorded-until'

/** Adds Immune's new faults to the atlas, as the `dev` kind. They belong to no project or session. */
export function recordOwnFaults(runtime: Runtime, store: Store): void {
  const faults = readFaults(runtime.paths.faults)
  const unrecorded = (): typeof faults => {
    const until = store.note<number>(NOTE) ?? 0
    return faults.filter(({ at }) => at > until)
  }
  if (!faults.length || !unrecorded().length) return
  store.write(() => {
    for (const { at, where, message } of unrecorded()) {
      const { signature, line } = symptomOf(message)
      store.errors.record({
        project: SHARED,
        session: 0,
        turn: 0,
        at,
        kind: 'dev',
        name: where,
        signature,
        line,
        bare: 0,
      })
    }
    store.setNote(NOTE, Math.max(...faults.map(({ at }) => at)))
  })
}
