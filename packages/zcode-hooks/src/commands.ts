// What the plugin does outside a tool call's path. One bundle holds it all, as start-up time matters little here.
import { runCommand, SLASH_COMMANDS } from '@immune/commands'
import { Engine } from '@immune/core'
import { askForDashboard } from './dashboard-mailbox.ts'
import { textOf, type Payload } from './payload.ts'
import { blockReply, type Reply } from './reply.ts'
import { sessionFolder } from './session-folder.ts'
import type { TypedCommand } from './slash-prompt.ts'

export { SLASH_COMMANDS }
export { serve } from './mcp-server.ts'

export async function answerCommand(payload: Payload, { name, rest }: TypedCommand): Promise<Reply> {
  const engine = new Engine({ host: 'zcode' })
  const session = textOf(payload.session_id) || undefined
  const cwd = sessionFolder(engine, session) || textOf(payload.cwd) || process.cwd()
  const { prefix } = SLASH_COMMANDS.find((command) => command.name === name)!
  const openDashboard = (port?: number): Promise<string> => askForDashboard(engine, { cwd, port })
  const { text } = await runCommand(`${prefix} ${rest}`, { engine, cwd, session, openDashboard })
  engine.close()
  return blockReply(text)
}

/** Runs the model distiller's queue until it is empty. */
export async function work(): Promise<void> {
  const engine = new Engine({ host: 'zcode' })
  await engine.work()
  engine.close()
}
