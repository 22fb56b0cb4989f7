import type { Overview } from '../../../src/replies.ts'

/** Asks the host page that frames us to show a session. Undefined when there is no such page. */
export function sessionOpener({ embedder }: Overview): ((session: string) => void) | undefined {
  if (!embedder || parent === window) return undefined
  return (session) => parent.postMessage({ type: 'immune:open-session', session }, embedder)
}
