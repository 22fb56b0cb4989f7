import { setTimeout as sleep } from 'node:timers/promises'
import { askHostModel } from './host-model.ts'
import type { Plugin } from './plugin.ts'

/** A headless process is gone by then, so it never pays for a request that it would have to abandon. */
const START_DELAY_MS = 500

/** Gives a function that starts the model distiller in the background, if it has jobs. No turn waits for it. */
export function queueModelWork(plugin: Plugin): () => void {
  const { ctx, engine } = plugin
  const closing = new AbortController()
  const { signal } = closing
  let running: Promise<unknown> | undefined

  async function work(): Promise<void> {
    await sleep(START_DELAY_MS, undefined, { signal })
    await engine.work({ signal, hostModel: (prompt, limit) => askHostModel(ctx, prompt, limit) })
  }

  plugin.beforeClose(async () => {
    closing.abort()
    await running
  })

  return () => {
    if (running || signal.aborted || !engine.hasModelWork()) return
    running = work()
      .catch((error) => signal.aborted || engine.report('dsh model', error))
      .finally(() => (running = undefined))
  }
}
