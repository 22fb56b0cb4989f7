import { COMMANDS, execute, jsonOf, type Command, type Context } from '@immune/commands'
import { Command as Program } from 'commander'
import manifest from '../package.json' with { type: 'json' }

/** Commander renames `--dry-run` to `dryRun`, and turns `--no-x` into `x: false`; commands use the flag's own name. */
function optionsOf(program: Program): Parameters<Command['run']>[2] {
  const given = program.options.filter((option) => program.getOptionValueSource(option.attributeName()) === 'cli')
  return Object.fromEntries(
    given.map((option) => [option.name(), option.negate || (program.getOptionValue(option.attributeName()) as string)]),
  )
}

async function run(command: Command, context: Context, program: Program): Promise<void> {
  const options = optionsOf(program)
  const result = await execute(command, context, program.args, options)
  const isError = result.failed && Object.hasOwn(Object(result.data), 'error')
  const text = options.json && !isError ? jsonOf(result) : result.text
  context.progress?.('')
  process[isError ? 'stderr' : 'stdout'].write(text && `${text}\n`)
  if (result.failed) process.exitCode = 1
}

export function createProgram(context: Context): Program {
  const program = new Program('immune')
    .description('A coding agent steps on a rake once, and never again.')
    .version(manifest.version)
  for (const command of COMMANDS) {
    const sub = program.command(`${command.name} ${command.args ?? ''}`.trim()).description(command.summary)
    for (const [name, { value, help }] of Object.entries(command.options ?? {})) {
      sub.option(`--${name}${value ? ` <${value}>` : ''}`, help)
    }
    sub.option('--json', 'print JSON').action(() => run(command, context, sub))
  }
  return program
}
