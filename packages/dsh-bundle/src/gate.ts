import { resolve } from 'node:path'
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Engine } from '@immune/core'
import { folderOf, type Plugin } from './plugin.ts'

/** What happened to a call before it could run. */
interface Gate {
  /** We or another plugin denied it, or asked the person. */
  isGated: boolean
  ruling?: ReturnType<Engine['check']>
}

/** Applies the guard to every call, nested ones included. Gives a way to look up what was decided. */
export function watchGate(plugin: Plugin): (exec: ToolExecution) => Gate {
  const gates = new WeakMap<ToolExecution, Gate>()

  function check({ agent, name, arguments: input }: ToolExecution): Gate['ruling'] {
    const workdir = (input as { workdir?: unknown } | null)?.workdir
    const cwd = resolve(agent ? folderOf(agent.session) : '', typeof workdir === 'string' ? workdir : '')
    return plugin.engine.check({ session: agent?.session.id ?? 'dsh', tool: name, input, cwd })
  }

  plugin.ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const ruling = plugin.attempt('tools/pre-execute', () => check(exec))
      let decision: PreToolDecision =
        ruling?.action === 'deny' ? { kind: 'deny', reason: ruling.message } : await next()
      if (ruling?.action === 'ask' && decision.kind !== 'deny') decision = { kind: 'ask', reason: ruling.message }
      gates.set(exec, { isGated: decision.kind !== 'allow', ruling })
      return decision
    },
    // First in line, so that a plugin which allows a call without asking the others cannot skip the guard.
    { prepend: true },
  )

  return (exec) => gates.get(exec) ?? { isGated: false }
}
