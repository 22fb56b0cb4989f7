import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-llm'
import { notice } from './messages.ts'

interface DefaultModel {
  currentSelection(): { provider: string; model: string }
}

const MAX_REPLY_TOKENS = 2000

/** Asks the model that DSH gives new sessions, with the person's own credentials. No session's log sees the call. */
export async function askHostModel(
  ctx: Context,
  { system, user }: { system: string; user: string },
  signal?: AbortSignal,
): Promise<string> {
  const llm = ctx.get('llm')
  const selection = (ctx.get('agentDefaultModel') as DefaultModel | undefined)?.currentSelection()
  if (!llm || !selection) throw new Error('This DSH profile has no default model.')
  const { provider, model } = selection
  // One sentence needs no reasoning, but DSH refuses an effort that the model does not list.
  const { reasoning } = await llm.resolveModelInfo(provider, model, signal)
  const reasoningEffort = reasoning?.efforts.find(({ id }) => id === 'off')?.id
  const messages = [notice(user, 'episode')]
  const request = { provider, model, system, messages, reasoningEffort, maxTokens: MAX_REPLY_TOKENS, signal }
  let reply = ''
  for await (const chunk of llm.stream(request)) {
    if (chunk.type === 'text-delta') reply += chunk.text
    if (chunk.type === 'finish' && 'failure' in chunk.reason) throw new Error(chunk.reason.failure.message)
  }
  return reply
}
