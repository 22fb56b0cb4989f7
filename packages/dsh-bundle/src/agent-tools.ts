import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { AGENT_TOOLS } from '@immune/commands'
import { folderOf, type Plugin } from './plugin.ts'

type AgentTool = (typeof AGENT_TOOLS)[number]

function definitionOf({ engine }: Plugin, tool: AgentTool): ToolDefinition {
  return {
    name: tool.name,
    description: tool.description,
    parameters: { ...tool.parameters },
    output: {
      schema: { type: 'object', additionalProperties: true },
      render: (_, value) => [{ type: 'text', text: JSON.stringify(value) }],
    },
    isConcurrencySafe: () => tool.readOnly,
    async execute(args, { agent }) {
      if (!agent) throw new Error(`${tool.name} can only be called from a session.`)
      const result = tool.run({ engine, cwd: folderOf(agent.session), session: agent.session.id }, args)
      // DSH refuses a value that holds `undefined`.
      return JSON.parse(JSON.stringify(result))
    },
  }
}

export function offerAgentTools(plugin: Plugin): void {
  plugin.afterOthers('tools', (ctx) => {
    for (const tool of AGENT_TOOLS)
      plugin.claim(`tool ${tool.name}`, () => ctx.tools.register(definitionOf(plugin, tool)))
  })
}
