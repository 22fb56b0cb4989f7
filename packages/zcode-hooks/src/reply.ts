import type { Payload } from './payload.ts'

/**
 * The replies that Immune sends. `allow` is not among them, as it would skip the person's approval prompt.
 * ZCode drops a whole reply for one field of the wrong type.
 */
export interface Reply {
  text: string
  around(text: string): object
}

/** ZCode cuts a hook's output here, and then drops it as broken JSON. */
const MAX_REPLY_BYTES = 32_768
const CUT = '\n… (cut short: ZCode takes at most 32 KB from a hook)'

/** Puts the texts before the model. With none, there is no reply at all. */
export function contextReply(payload: Payload, ...texts: (string | undefined)[]): Reply | undefined {
  const text = texts.filter(Boolean).join('\n\n')
  const hookEventName = payload.hook_event_name
  if (!text) return undefined
  return { text, around: (additionalContext) => ({ hookSpecificOutput: { hookEventName, additionalContext } }) }
}

export function permissionReply(permissionDecision: 'ask' | 'deny', text: string): Reply {
  return {
    text,
    around: (permissionDecisionReason) => ({
      hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision, permissionDecisionReason },
    }),
  }
}

/** Keeps a prompt from the model. ZCode gives the text to the person as the turn's answer. */
export function blockReply(text: string): Reply {
  return { text, around: (reason) => ({ decision: 'block', reason }) }
}

export function replyLine({ text, around }: Reply): string {
  for (let kept = Math.min(text.length, MAX_REPLY_BYTES); ; kept = Math.floor(kept * 0.95)) {
    const line = `${JSON.stringify(around(kept < text.length ? text.slice(0, kept) + CUT : text))}\n`
    if (Buffer.byteLength(line) <= MAX_REPLY_BYTES) return line
  }
}
