// The hook for every event that the engine remembers or recalls for.
import { join } from 'node:path'
import { Engine } from '@immune/core'
import { eventOf, textOf, type Payload } from './payload.ts'
import { contextReply, type Reply } from './reply.ts'

export function report(error: unknown): void {
  new Engine({ host: 'zcode' }).report('zcode hook', error)
}

/** Detached and with no pipes, or ZCode would wait for it. */
function startWorker(): void {
  const { spawn } = process.getBuiltinModule('node:child_process')
  spawn(process.execPath, [join(__dirname, 'worker.cjs')], { detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', report)
    .unref()
}

export function answer(payload: Payload): Reply | undefined {
  const event = eventOf(payload)
  if (!event) return undefined
  const engine = new Engine({ host: 'zcode', cwd: textOf(payload.cwd) || undefined, carryInstructions: true })
  try {
    const { instructions, context, reminder } = engine.handle(event)
    const { llmBaseUrl, llmModel } = engine.settings().values
    const isTurnEdge = event.type === 'stop' || event.type === 'prompt'
    // Work for DSH's own model may wait in the same store, and is not ours to do.
    if (isTurnEdge && llmBaseUrl && llmModel && engine.hasModelWork()) startWorker()
    if (event.type === 'stop') return undefined
    if (event.type === 'start' && !instructions) {
      // ZCode discards this context when a session is opened and nothing is sent, and itself skips a repeat.
      const { rules, retro } = engine.sections()
      return contextReply(payload, rules, retro, context)
    }
    return contextReply(payload, instructions, context, reminder)
  } finally {
    engine.close()
  }
}
