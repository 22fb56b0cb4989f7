import type { CommandResult } from '@deepseek-ai/dsh-commands'
import type { Session } from '@deepseek-ai/dsh-session'
import { runCommand, SLASH_COMMANDS } from '@immune/commands'
import { lazyDashboard, type OpenDashboard } from './dashboard.ts'
import { folderOf, type Plugin } from './plugin.ts'

async function run(
  { engine, skipped }: Plugin,
  open: OpenDashboard,
  session: Session,
  line: string,
): Promise<CommandResult> {
  const cwd = folderOf(session)
  const openDashboard = async (port?: number): Promise<string> =>
    `${await open({ port })}#${new URLSearchParams({ folder: cwd })}`
  const { text, failed } = await runCommand(line, { engine, cwd, session: session.id, openDashboard })
  const notes = line.trim() ? [] : skipped
  // The chat cuts a result to one row, and lets the person unfold only one that holds a line break.
  return { kind: failed ? 'error' : 'success', text: `${text}\n${[...notes].join('\n')}` }
}

export function offerCommands(plugin: Plugin): void {
  const open = lazyDashboard(plugin)
  plugin.afterOthers('commands', (ctx) => {
    for (const { name, description, hint, prefix } of SLASH_COMMANDS) {
      plugin.claim(`command /${name}`, () =>
        ctx.commands.register({
          name,
          description,
          input: { hint },
          // What was typed may be a key, as in `config set llmApiKey`, and DSH's log is not redacted.
          recordInput: false,
          handler: ({ agent, rawInput }) => run(plugin, open, agent.session, `${prefix} ${rawInput}`),
        }),
      )
    }
  })
}
