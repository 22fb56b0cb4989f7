// The hook for every event that the engine remembers or recalls for.
import { Engine } from '@immune/core'
import { eventOf, textOf, type Payload } from './payload.ts'
import { contextReply, type Reply } from './reply.ts'

export function answer(payload: Payload): Reply | undefined {
  const event = eventOf(payload)
  if (!event) return undefined
  const engine = new Engine({ host: 'zcode', cwd: textOf(payload.cwd) || undefined })
  try {
    const decision = engine.handle(event)
    return event.type === 'stop' ? undefined : contextReply(payload, decision.context)
  } finally {
    engine.close()
  }
}

export function report(error: unknown): void {
  new Engine({ host: 'zcode' }).report('zcode hook', error)
}
