import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-compaction'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import { memoryOf, notice, promptOf, textOf } from './messages.ts'
import { queueModelWork } from './model-work.ts'
import { folderOf, type Plugin } from './plugin.ts'

/** Recalls and reminds before a model request, and learns when a turn ends. */
export function watchTurns(plugin: Plugin): void {
  const { ctx } = plugin
  const briefed = new WeakSet<Session>()
  const wakeModelWork = queueModelWork(plugin)
  const inTurn = new WeakSet<Session>()

  function recall(session: Session, messages: readonly UserMessage[]): UserMessage[] {
    const isBriefDue = !briefed.has(session)
    briefed.add(session)
    const prompt = promptOf(messages, session.header)
    if (prompt) return memoryOf(plugin.send(session, { type: 'prompt', ...prompt }))
    // No prompt carries the brief when compaction falls inside a turn, or when a plugin opens the session's first.
    return isBriefDue
      ? memoryOf(plugin.send(session, { type: 'start', cwd: folderOf(session), source: 'compact' }))
      : []
  }

  /** The messages to add to a step. It may cancel the turn instead. */
  function prepare(agent: Agent, input: readonly UserMessage[], claimed: readonly UserMessage[]): UserMessage[] {
    const memory = recall(agent.session, input)
    const { reminder, stop } = plugin.send(agent.session, { type: 'step' })
    const added = reminder ? [...memory, notice(reminder, 'reminder')] : memory
    if (!stop) return added
    agent.cancel({ kind: 'user' }, { keepInbox: true })
    // DSH has already taken this step's input from the inbox, and would drop it with the step.
    for (const message of [...claimed, ...added]) agent.inject(message)
    return []
  }

  function endTurn(session: Session): void {
    if (!inTurn.delete(session)) return
    plugin.send(session, { type: 'stop' })
    wakeModelWork()
  }

  function observe(session: Session, event: SessionEvent): void {
    if (event.type === 'compaction/summary') {
      // Told at once, so that it is still known if the process ends before the next request.
      plugin.send(session, { type: 'start', cwd: folderOf(session), source: 'clear' })
      briefed.delete(session)
    }
    if (event.type === 'assistant/message') {
      const text = textOf(event.data.message.content)
      if (text.trim()) plugin.send(session, { type: 'say', text })
    }
    if (event.type === 'turn/start') {
      inTurn.add(session)
      // A headless process ends with its turn, so its jobs are done during the next one.
      wakeModelWork()
    }
    // Unlike `agent/turn-stopping`, this also comes when a turn fails.
    if (event.type === 'turn/end') endTurn(session)
  }

  ctx.on('session/event', (session, event) => plugin.attempt('session/event', () => observe(session, event)))

  // DSH fails to log the end of a turn that is cancelled during a model request.
  ctx.on('agent/status', ({ agent, status }) => {
    if (status === 'idle') plugin.attempt('agent/status', () => endTurn(agent.session))
  })

  ctx.on('agent/pre-step', async ({ agent, messages, step, signal }, next) => {
    const decision = await next()
    // A turn whose first step has no input ends there, and a message of ours must not revive it.
    if (decision.kind !== 'enter' || signal.aborted || (step === 1 && decision.messages.length === 0)) return decision
    const added = plugin.attempt('pre-step', () => prepare(agent, decision.messages, messages))
    return added?.length ? { ...decision, messages: [...decision.messages, ...added] } : decision
  })

  // A request that overflowed the context is compacted and sent again with no pre-step in between.
  ctx.on(
    'agent/request-error',
    async ({ agent: { session } }, next) => {
      const action = await next()
      if (action?.kind !== 'retry') return action
      plugin.attempt('request-error', () => {
        for (const message of recall(session, [])) session.append('user/message', message, { surfaceOp: 'append' })
      })
      return action
    },
    { prepend: true },
  )
}
