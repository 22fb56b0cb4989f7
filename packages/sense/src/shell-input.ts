import type { Dialect } from './call.ts'

const SHELL_TOOL =
  /bash|shell|pwsh|terminal|^(?:z?sh|cmd|exec|execute|run)$|(?:exec|execute|run)_?(?:command|cmd)|\.exec$/i
const POWERSHELL = /pwsh|powershell/i

/** The raw command of any host's shell tool, or nothing for another tool. */
export function shellInput(tool: string, input: unknown): { command: string; dialect: Dialect } | undefined {
  if (!SHELL_TOOL.test(tool)) return undefined
  const fields = (typeof input === 'object' && input ? input : {}) as Record<string, unknown>
  const command = fields.command ?? fields.cmd ?? fields.script ?? input
  const dialect = POWERSHELL.test(typeof fields.shell === 'string' ? fields.shell : tool) ? 'powershell' : 'posix'
  if (Array.isArray(command)) return fromArgv(command.filter((word) => typeof word === 'string'))
  // A string that opens like an object is the model's malformed JSON, which the host never runs.
  if (typeof command !== 'string' || (command === input && /^\s*\{\s*"/.test(command))) return undefined
  return { command, dialect }
}

function fromArgv(argv: string[]): { command: string; dialect: Dialect } {
  const [program = '', flag = ''] = [argv[0], argv.at(-2)]
  if (POWERSHELL.test(program) && /^-c(?:ommand)?$/i.test(flag)) return { command: argv.at(-1)!, dialect: 'powershell' }
  if (/(?:^|\/)(?:ba|z|da)?sh$/.test(program) && /^-[a-z]{0,3}c$/.test(flag))
    return { command: argv.at(-1)!, dialect: 'posix' }
  const quoted = argv.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
  return { command: quoted.join(' '), dialect: 'posix' }
}
