import type {} from '@deepseek-ai/dsh-compaction'
import { messageOf } from '@immune/core'
import type { Plugin } from './plugin.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'agent-loop/config-start-failed'(payload: { sessionId: string; error: unknown }): void
    /** From DSH 0.2. */
    'api-session/error'(sessionId: string, message: string): void
  }
}

/** Records failures of the agent, its model, a session and the configuration for the atlas. */
export function watchHostErrors(plugin: Plugin): void {
  const { ctx, engine } = plugin
  let lastAgentError: { session: string; message: string } | undefined

  ctx.on('agent/error', ({ agent: { session }, error }) =>
    plugin.attempt('agent/error', () => {
      const { failure, name } = Object(error) as { failure?: { code?: string }; name?: string }
      const message = messageOf(error)
      lastAgentError = { session: session.id, message }
      plugin.send(session, { type: 'error', kind: 'agent', name: failure?.code ?? name, message })
    }),
  )

  ctx.on('session/event', (session, event) =>
    plugin.attempt('session/event', () => {
      const message = event.type === 'compaction/end' && event.data.error
      if (message) plugin.send(session, { type: 'error', kind: 'session', name: 'compaction', message })
    }),
  )

  // DSH passes each agent error on through this event too, before or after our own listener has heard of it.
  ctx.on('api-session/error', (session, message) =>
    queueMicrotask(() =>
      plugin.attempt('api-session/error', () => {
        if (lastAgentError?.session === session && message.includes(lastAgentError.message)) return
        engine.handle({ type: 'error', session, kind: 'session', message })
      }),
    ),
  )

  ctx.on('agent-loop/config-start-failed', ({ sessionId, error }) =>
    plugin.attempt('config-start-failed', () => {
      engine.handle({ type: 'error', session: sessionId, kind: 'config', message: messageOf(error) })
    }),
  )
}
