import type { Command, Context, Result } from './command.ts'
import { list, search } from './list.ts'
import { replay } from './replay/command.ts'
import { runLine } from './run.ts'

/** Every subcommand, in the order that help lists them. */
export const COMMANDS: Command[] = [list, search, replay]

export interface SlashCommand {
  name: string
  description: string
  hint: string
  /** Goes before what was typed, to make the line for `runCommand`. */
  prefix: string
}

export const SLASH_COMMANDS: SlashCommand[] = [
  {
    name: 'immune',
    description: "List this project's antibodies, or run a subcommand",
    hint: '[subcommand | help]',
    prefix: '',
  },
]

/** Runs what a person typed after `/immune`. Never rejects. */
export function runCommand(line: string, context: Context): Promise<Result> {
  return runLine(COMMANDS, line, context)
}
