import { setImmediate } from 'node:timers/promises'

const BUSY_MS = 10

let lastBreath = 0

/** Reads are synchronous, which is faster, so long loops call this to let a host's event loop turn. */
export async function breathe(): Promise<void> {
  if (performance.now() - lastBreath < BUSY_MS) return
  await setImmediate()
  lastBreath = performance.now()
}
