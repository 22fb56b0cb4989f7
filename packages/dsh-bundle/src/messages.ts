import { randomUUID } from 'node:crypto'
import type { ContentBlock, MessageId, UserMessage } from '@deepseek-ai/dsh-llm'
import type { SessionHeader } from '@deepseek-ai/dsh-session'
import type { Decision } from '@immune/core'

declare module '@deepseek-ai/dsh-llm' {
  interface MessageSourceMap {
    /** A kind of our own: DSH 0.2 refuses `plugin`. */
    immune: { kind: 'immune'; form: 'notice'; summary: string }
  }
}

export function textOf(content: readonly ContentBlock[]): string {
  return content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n')
}

/** A message for the model. The chat shows it as one row, labelled with `summary`. */
export function notice(text: string, summary: string): UserMessage {
  return {
    id: randomUUID() as MessageId,
    role: 'user',
    content: [{ type: 'text', text }],
    source: { kind: 'immune', form: 'notice', summary },
  }
}

export function memoryOf({ context, shown }: Decision): UserMessage[] {
  return context ? [notice(context, `${shown.length} ${shown.length === 1 ? 'antibody' : 'antibodies'}`)] : []
}

/** What a person or a delegating agent wrote among a step's new messages. Plugins' notices are left out. */
export function promptOf(
  messages: readonly UserMessage[],
  header: Pick<SessionHeader, 'origin'>,
): { text: string; from: 'person' | 'agent' } | undefined {
  const written = messages.filter(({ source }) => source.kind === 'user')
  if (written.length === 0) return undefined
  // A subagent's task is also of kind `user`. Only what was typed into the web app has an `rpcId`.
  const isTask = header.origin === 'subagent' && written.some(({ source }) => !('rpcId' in source))
  return { text: written.map(({ content }) => textOf(content)).join('\n'), from: isTask ? 'agent' : 'person' }
}
