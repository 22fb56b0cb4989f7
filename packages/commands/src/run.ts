import { InputError, messageOf } from '@immune/core'
import { StoreError } from '@immune/store'
import type { Command, Context, Options, Result } from './command.ts'
import { parseLine, usageOf } from './parse-line.ts'

const MAX_LINE_CHARS = 100_000

function failure(context: Context, name: string, error: unknown): Result {
  // A file that the person named and that cannot be used is no fault of ours.
  const isExpected =
    error instanceof InputError || error instanceof StoreError || (error instanceof Error && 'syscall' in error)
  const text = isExpected ? messageOf(error) : `Immune failed: ${context.engine.report(name, error)}`
  return { text, data: { error: text }, failed: true }
}

/** Never rejects: what went wrong is in the result. */
export async function execute(command: Command, context: Context, args: string[], options: Options): Promise<Result> {
  try {
    return await command.run(context, args, options)
  } catch (error) {
    return failure(context, command.name, error)
  }
}

export function jsonOf({ data, isLines }: Result): string {
  return isLines ? (data as unknown[]).map((one) => JSON.stringify(one)).join('\n') : JSON.stringify(data, null, 2)
}

/** Runs one typed line against a table of commands. A line that names none is for `list`. */
export async function runLine(commands: Command[], line: string, context: Context): Promise<Result> {
  try {
    if (line.length > MAX_LINE_CHARS)
      throw new InputError(`A command may be at most ${MAX_LINE_CHARS} characters long.`)
    const [, name = 'list', rest = ''] = /^([^-\s]\S*)?(.*)$/s.exec(line.trim())!
    const command = commands.find((one) => one.name === name)
    const names = commands.map((one) => one.name).join(', ')
    if (name === 'help' || rest.trim() === '--help') {
      const usages = commands.map((one) => `${usageOf(one)}\n    ${one.summary}`)
      return { text: [`Subcommands: ${names}`, ...usages].join('\n'), data: commands.map(usageOf) }
    }
    if (!command) throw new InputError(`"${name.slice(0, 40)}" is not a subcommand. Choose from: ${names}.`)
    const { args, options } = parseLine(command, rest)
    const result = await execute(command, context, args, options)
    return options.json ? { ...result, text: jsonOf(result) } : result
  } catch (error) {
    return failure(context, 'command', error)
  }
}
