import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { Jobs } from './jobs.ts'
import { memoryOf } from './messages.ts'
import { folderOf, type Plugin } from './plugin.ts'
import { toolEvent } from './tool-event.ts'

/** Records every finished call, nested ones included, and answers a known failure. */
export function watchCalls(plugin: Plugin): void {
  const { ctx } = plugin
  const gated = new WeakSet<ToolExecution>()
  const jobsBySession = new WeakMap<Session, Jobs>()

  function record(exec: ToolExecution, result: ToolExecutionResult): void {
    const { agent } = exec
    if (!agent) return
    const { session } = agent
    const jobs = jobsBySession.get(session) ?? new Jobs()
    jobsBySession.set(session, jobs)
    const call = toolEvent(exec, result, gated.has(exec))
    const job = jobs.follow(call, result.value)
    for (const event of job ? [call, job] : [call]) {
      const decision = plugin.send(session, { ...event, cwd: folderOf(session) })
      // It follows the result in the next request. The result's own text stays as the tool gave it.
      for (const message of memoryOf(decision)) agent.inject(message)
    }
  }

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const gate = await next()
      if (gate.kind !== 'allow') gated.add(exec)
      return gate
    },
    { prepend: true },
  )

  ctx.on('tools/result', (exec, result) => void plugin.attempt('tools/result', () => record(exec, result)))
}
