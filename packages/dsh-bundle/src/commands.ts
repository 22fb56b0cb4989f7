import type { CommandResult } from '@deepseek-ai/dsh-commands'
import type { Session } from '@deepseek-ai/dsh-session'
import { runCommand, SLASH_COMMANDS } from '@immune/commands'
import { folderOf, type Plugin } from './plugin.ts'

async function run({ engine, skipped }: Plugin, session: Session, line: string): Promise<CommandResult> {
  const { text, failed } = await runCommand(line, { engine, cwd: folderOf(session), session: session.id })
  const notes = line.trim() ? [] : skipped
  return { kind: failed ? 'error' : 'success', text: [text, ...notes].join('\n') }
}

export function offerCommands(plugin: Plugin): void {
  plugin.afterOthers('commands', (ctx) => {
    for (const { name, description, hint, prefix } of SLASH_COMMANDS) {
      plugin.claim(`command /${name}`, () =>
        ctx.commands.register({
          name,
          description,
          input: { hint },
          // What was typed may be a key, as in `config set llmApiKey`, and DSH's log is not redacted.
          recordInput: false,
          handler: ({ agent, rawInput }) => run(plugin, agent.session, `${prefix} ${rawInput}`),
        }),
      )
    }
  })
}
