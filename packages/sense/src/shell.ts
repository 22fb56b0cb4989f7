import type { Dialect } from './call.ts'
import { joinPath } from './paths.ts'
import { type Piece, posixPieces } from './posix.ts'
import { powershellPieces } from './powershell.ts'
import { programName, type ShellCommand, toCommand } from './shell-command.ts'

const MAX_SOURCE_CHARS = 32_000
const MAX_SUBSTITUTIONS = 200
const MAX_COMMANDS = 100
const MAX_SHELL_DEPTH = 3
const MAX_REMEMBERED = 500

const remembered = new Map<string, ShellCommand[]>()

/**
 * The simple commands of a line, in order, with those inside `sh -c`. It reads the first 32,000 characters and
 * 100 commands, so it is for learning and not for a guard. Results are shared between callers: do not change them.
 */
export function parseShell(command: string, dialect: Dialect = 'posix'): ShellCommand[] {
  // Deeply nested substitutions are what the parser is slow on.
  const source = command.slice(0, MAX_SOURCE_CHARS).split('$(', MAX_SUBSTITUTIONS).join('$(')
  const key = dialect + source
  let commands = remembered.get(key)
  if (!commands) {
    if (remembered.size === MAX_REMEMBERED) remembered.clear()
    commands = commandsOf(dialect === 'posix' ? posixPieces(source) : powershellPieces(source), 0)
    remembered.set(key, commands)
  }
  return commands
}

function commandsOf(pieces: Piece[], depth: number, startFolder?: string): ShellCommand[] {
  const commands: ShellCommand[] = []
  const outerFolders: (string | undefined)[] = []
  let folder = startFolder
  for (const piece of pieces) {
    if (commands.length >= MAX_COMMANDS) break
    if (piece === '(') outerFolders.push(folder)
    else if (piece === ')') folder = outerFolders.pop()
    else {
      const command = toCommand(piece)
      const name = programName(command.program)
      if (folder) command.folder = folder
      if (name === 'tee' && /^(?:echo|printf|cat)$/.test(commands.at(-1)?.program ?? '')) command.role = 'edit'
      commands.push(...(innerCommands(name, command, depth) ?? [command]))
      if (/^(?:cd|pushd|(?:set|push)-location)$/.test(name)) {
        const target = command.args.find((arg) => !/^-./.test(arg)) ?? '~'
        folder = target === '-' ? startFolder : joinPath(folder, target)
      } else if (name === 'popd') folder = startFolder
    }
  }
  return commands.slice(0, MAX_COMMANDS)
}

/** What `sh -c '...'` runs, under the outer command's variables and wrappers. */
function innerCommands(name: string, outer: ShellCommand, depth: number): ShellCommand[] | undefined {
  const [flag = '', script] = outer.args
  if (!/^(?:ba|z|da)?sh$/.test(name) || !/^-[a-z]{0,3}c$/.test(flag) || !script || depth === MAX_SHELL_DEPTH)
    return undefined
  return commandsOf(posixPieces(script), depth + 1, outer.folder).map((inner, index) => ({
    ...inner,
    env: { ...outer.env, ...inner.env },
    wrappers: [...outer.wrappers, ...inner.wrappers],
    ...(index === 0 && outer.joiner && { joiner: outer.joiner }),
  }))
}
