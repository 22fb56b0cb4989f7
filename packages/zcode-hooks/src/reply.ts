import type { Payload } from './payload.ts'

/** The replies that Immune sends. ZCode drops a whole reply for one field of the wrong type. */
export interface Reply {
  hookSpecificOutput: { hookEventName: string; additionalContext: string }
}

/** Puts the texts before the model. With none, there is no reply at all. */
export function contextReply(payload: Payload, ...texts: (string | undefined)[]): Reply | undefined {
  const additionalContext = texts.filter(Boolean).join('\n\n')
  if (!additionalContext) return undefined
  return { hookSpecificOutput: { hookEventName: String(payload.hook_event_name), additionalContext } }
}
