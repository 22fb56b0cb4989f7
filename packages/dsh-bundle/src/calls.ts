import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { watchGate } from './gate.ts'
import { Jobs } from './jobs.ts'
import { memoryOf, notice } from './messages.ts'
import { folderOf, type Plugin } from './plugin.ts'
import { toolEvent } from './tool-event.ts'

/** Records every finished call, nested ones included, and answers a known failure. */
export function watchCalls(plugin: Plugin): void {
  const { ctx } = plugin
  const gateOf = watchGate(plugin)
  const jobsBySession = new WeakMap<Session, Jobs>()

  function record(exec: ToolExecution, result: ToolExecutionResult): void {
    const { agent } = exec
    if (!agent) return
    const { session } = agent
    const jobs = jobsBySession.getOrInsertComputed(session, () => new Jobs())
    const { isGated, ruling } = gateOf(exec)
    const call = toolEvent(exec, result, isGated)
    // A denial is the result itself. DSH shows the reason for a question to the person alone.
    const isUntold = ruling?.action === (call.status === 'denied' ? 'ask' : 'warn')
    if (ruling && isUntold) agent.inject(notice(ruling.message, `guard: ${ruling.rule}`))
    const job = jobs.follow(call, result.value)
    for (const event of job ? [call, job] : [call]) {
      const decision = plugin.send(session, { ...event, cwd: folderOf(session) })
      // It follows the result in the next request. The result's own text stays as the tool gave it.
      for (const message of memoryOf(decision)) agent.inject(message)
    }
  }

  ctx.on('tools/result', (exec, result) => void plugin.attempt('tools/result', () => record(exec, result)))
}
