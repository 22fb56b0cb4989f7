import { atlas } from './atlas/command.ts'
import type { Command, Context, Result } from './command.ts'
import { config } from './config.ts'
import { doctor } from './doctor/command.ts'
import { forget } from './forget.ts'
import { guard } from './guard.ts'
import { impact } from './impact.ts'
import { install, uninstall } from './install/commands.ts'
import { learn } from './learn/command.ts'
import { list, search } from './list.ts'
import { add, approve, edit, restore, retire } from './manage-commands.ts'
import { pause, resume } from './pause.ts'
import { replayCommand } from './replay/command.ts'
import { runLine } from './run.ts'
import { exportCommand, importCommand } from './transfer/commands.ts'
import { ui } from './ui.ts'
import { why } from './why.ts'

/** These touch nothing but the store, so a fixture from anywhere may run them. */
const STORE_COMMANDS: Command[] = [
  list,
  search,
  why,
  impact,
  add,
  edit,
  approve,
  retire,
  restore,
  forget,
  pause,
  resume,
]

/** Every subcommand, in the order that help lists them. */
export const COMMANDS: Command[] = [
  ...STORE_COMMANDS,
  learn,
  exportCommand,
  importCommand,
  replayCommand(STORE_COMMANDS),
  atlas,
  ui,
  guard,
  config,
  doctor,
  install,
  uninstall,
]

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
  {
    name: 'immune-export',
    description: 'Export antibodies as a skill or as JSON',
    hint: '[file] [--all]',
    prefix: 'export',
  },
  {
    name: 'immune-forget',
    description: 'Delete antibodies, or undo the last turn',
    hint: '<id> | --last | --prune | --purge | --project',
    prefix: 'forget',
  },
  { name: 'immune-ui', description: 'Start the dashboard', hint: '[--port N]', prefix: 'ui' },
]

/** Runs what a person typed after `/immune`. Never rejects. */
export function runCommand(line: string, context: Context): Promise<Result> {
  return runLine(COMMANDS, line, context)
}
