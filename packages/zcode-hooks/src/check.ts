// The hook before a tool call: the guard, and a stopped loop. It needs no store, so it also runs on an old Node.
import { checkCall } from '@immune/core'
import { textOf, type Payload } from './payload.ts'
import { contextReply, permissionReply, type Reply } from './reply.ts'

export function answer(payload: Payload): Reply | undefined {
  const [session, cwd] = [textOf(payload.session_id) || undefined, textOf(payload.cwd) || undefined]
  const found = checkCall(
    { host: 'zcode' },
    { session, cwd, tool: textOf(payload.tool_name), input: payload.tool_input },
  )
  if (!found) return undefined
  return found.action === 'warn' ? contextReply(payload, found.message) : permissionReply(found.action, found.message)
}
