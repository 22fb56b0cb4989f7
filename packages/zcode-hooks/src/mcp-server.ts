// The agent's tools over MCP. ZCode keeps this process for as long as the session, so it also hosts the dashboard.
import { join } from 'node:path'
import { AGENT_TOOLS } from '@immune/commands'
import { Engine, InputError, messageOf } from '@immune/core'
import { Server, type CallToolRequestParams, type CallToolResult } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { version } from '../package.json'
import { answerDashboardRequests, type DashboardRequest } from './dashboard-mailbox.ts'
import { fieldsOf, textOf } from './payload.ts'
import { sessionFolder } from './session-folder.ts'

function callTool({ name, arguments: args, _meta }: CallToolRequestParams): CallToolResult {
  // An engine for each call, so that an idle session holds no file open.
  const engine = new Engine({ host: 'zcode' })
  try {
    const tool = AGENT_TOOLS.find((one) => one.name === name)
    if (!tool) throw new InputError(`There is no tool named "${name.slice(0, 60)}".`)
    const session = textOf(fieldsOf(_meta?.['com.zcode/request-context'] ?? _meta).session_id) || undefined
    const cwd = sessionFolder(engine, session) || process.cwd()
    return { content: [{ type: 'text', text: JSON.stringify(tool.run({ engine, cwd, session }, args)) }] }
  } catch (error) {
    const text = error instanceof InputError ? messageOf(error) : engine.report(name, error)
    return { content: [{ type: 'text', text }], isError: true }
  } finally {
    engine.close()
  }
}

/** The SDK's lower-level server, because the tools bring their own JSON Schema and check their own arguments. */
function toolServer(): Server {
  const server = new Server({ name: 'immune', version }, { capabilities: { tools: {} } })
  server.setRequestHandler('tools/list', () => ({
    tools: AGENT_TOOLS.map(({ name, description, parameters, readOnly }) => ({
      name,
      description,
      inputSchema: JSON.parse(JSON.stringify(parameters)),
      annotations: { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: false },
    })),
  }))
  server.setRequestHandler('tools/call', ({ params }) => callTool(params))
  return server
}

function hostDashboards(engine: Engine): void {
  const urls = new Map<string, string>()
  answerDashboardRequests(engine, async ({ cwd, port }: DashboardRequest) => {
    const { startDashboard } = require(join(__dirname, 'dashboard.cjs')) as typeof import('./dashboard.ts')
    const key = `${port} ${cwd}`
    if (!urls.has(key)) urls.set(key, (await startDashboard({ engine, cwd, port })).url)
    return urls.get(key)!
  })
}

export function serve(): void {
  hostDashboards(new Engine({ host: 'zcode' }))
  serveStdio(toolServer)
  // Stdin ends with the host, however the host ended. The dashboard's port must not outlive it.
  process.stdin.on('close', () => process.stdout.write('', () => process.exit(0)))
}
