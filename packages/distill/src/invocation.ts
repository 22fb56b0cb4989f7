import type { ShellCommand } from '@immune/sense'
import { isScratch } from './files.ts'
import {
  INLINE_FLAGS,
  INTERPRETERS,
  LAUNCHER,
  NO_VERB,
  PACKAGE_MANAGERS,
  type Role,
  roleOf,
  TASK_RUNNERS,
  VALUE_FLAGS,
  VERB_GROUPS,
} from './programs.ts'
import { baseName, quoted, stemOf } from './text.ts'

/** One command, taken apart so that two ways to do the same thing can be compared. */
export interface Invocation {
  command: ShellCommand
  /** Everything typed before the arguments, such as `npx vitest` or `.venv/bin/python -m pytest`. */
  head: string
  /** The real program, without folder or version. */
  tool: string
  args: string[]
  /** The subcommand or task as typed, such as `run build`. */
  verb: string[]
  /** What the subcommand means: `build` for both `run build` and `build`. */
  task: string
  script?: string
  /** A program given on the command line or in a here-document. */
  inline?: string
  /** The file that is redirected to its standard input. */
  input?: string
  /** The remaining arguments that are not flags. Some may be flags' values. */
  operands: string[]
  role?: Role
}

const TASK_ALIASES = new Map([
  ['i', 'install'],
  ['t', 'test'],
])
const VERSIONED = /^(python|pypy|pip|node|npm|pnpm|ruby|php|perl|lua|gcc|g\+\+|clang|clang\+\+|sqlite)-?\d[\d.]*$/
const MAX_LAUNCHER_WORDS = 12
const MAX_ARGS = 60
const MAX_PATH_CHARS = 300

export const isFlag = (word: string): boolean => /^(?:--?|\+)[A-Za-z]/.test(word)
export const isAssignment = (word: string): boolean => /^[A-Za-z_][\w.]*=(?!=)/.test(word)
/** Flags that plainly take no value. */
export const isSwitch = (word: string): boolean =>
  /^(?:-[vqxsy]+|-r[aAfEsx]+|-[ILDWO].+|\+\w+|--(?:verbose|quiet|silent|debug|dry-run|(?:no|break|allow|legacy|skip)-[\w-]+))$/.test(
    word,
  )
const isName = (word: string): boolean => /^:?[a-z][\w:-]*$/i.test(word)

/** `source` is the whole line that the command came from. */
export function invocationOf(command: ShellCommand, source: string): Invocation {
  const words = [command.program, ...command.args.slice(0, MAX_ARGS)]
  const launched = launcherLength(words)
  const head = words
    .slice(0, launched + 1)
    .map((word) => quoted(word))
    .join(' ')
  const tool = toolName(words[launched] ?? '')
  const args = words.slice(launched + 1)
  const free = args.filter((word, at) => !/^[-+]/.test(word) && !takesValue(tool, args[at - 1]))

  const inline = INTERPRETERS.has(tool) ? inlineCode(tool, args, free, command.heredoc) : undefined
  const isRunning = /^(?:go|deno|bun)$/.test(tool) && free[0] === 'run' && /[./]/.test(free[1] ?? '')
  const isInterpreting = INTERPRETERS.has(tool) && inline === undefined && !args.includes('--test')
  const script = isRunning ? free[1] : isInterpreting ? free.find((word) => !word.includes('=')) : undefined
  // Most programs have flags that no table knows, and their values are no subcommands.
  const isKnown = !script && (TASK_RUNNERS.has(tool) || PACKAGE_MANAGERS.has(tool) || tool === 'git')
  const isValue = (word: string, flag = args[args.indexOf(word) - 1] ?? ''): boolean =>
    !isKnown && /^--?\w[\w-]*$/.test(flag) && !isSwitch(flag) && !/^(?:run|build|test|check)$/.test(word)
  const verb = isRunning
    ? ['run', ...verbOf('', free.slice(2))]
    : inline === undefined
      ? verbOf(
          script && NO_VERB.has(stemOf(script)) ? stemOf(script) : tool,
          free.slice(script ? free.indexOf(script) + 1 : 0).filter((word) => !isValue(word)),
        )
      : []
  const named = (TASK_RUNNERS.has(tool) && verb.length > 1 ? verb.slice(1) : verb).join(' ')
  const task = TASK_ALIASES.get(named) ?? named
  const operands = args.filter(
    (word) => !/^[-+]/.test(word) && word !== script && word !== inline && !verb.includes(word),
  )
  const job = args.includes('--test') ? 'test' : args.includes('--noEmit') ? 'typecheck' : task
  const role = command.role === 'work' ? roleOf(tool, job, script) : undefined
  const end = source.indexOf(command.text) + command.text.length
  const input = /^ ?< ?([^\s<(;&|]+)/.exec(source.slice(end, end + MAX_PATH_CHARS))?.[1]
  return { command, head, tool, args, verb, task, script, inline, input, operands, role }
}

/** Launchers nest, as in `uv run python -m pytest`. */
function launcherLength(words: string[]): number {
  let length = 0
  for (let match; (match = LAUNCHER.exec(words.slice(length, MAX_LAUNCHER_WORDS).join(' ')));) {
    length += match[0].split(' ').length
  }
  return Math.min(length, words.length - 1)
}

function takesValue(tool: string, flag = ''): boolean {
  return VALUE_FLAGS.some(([tools, flags]) => flags.test(flag) && tools.test(tool))
}

function toolName(program: string): string {
  return baseName(program)
    .toLowerCase()
    .replace(/(?<=.)(?:\.(?:exe|cmd|bat|sh|ps1|py|rb|pl|[cm]?js)$|@.*)/, '')
    .replace(VERSIONED, '$1')
}

function inlineCode(tool: string, args: string[], free: string[], heredoc?: string): string | undefined {
  const at = args.findIndex(
    (word) =>
      (INLINE_FLAGS.has(word) && !(word === '-c' && /^(?:perl|ruby|node|php)$/.test(tool))) ||
      (word === '-r' && tool === 'php'),
  )
  const scriptAt = free[0] === undefined ? Infinity : args.indexOf(free[0])
  if (at >= 0 && at < scriptAt) return args[at + 1] ?? ''
  return free.length === 0 ? heredoc : undefined
}

function verbOf(tool: string, free: string[]): string[] {
  const tasks = free.filter((word) => !/=|^\d+$/.test(word))
  const [first, second] = tasks[0] === 'clean' && tasks.length > 1 ? tasks.slice(1) : tasks
  if (!first || !isName(first) || NO_VERB.has(tool)) return []
  const isGroup = TASK_RUNNERS.has(tool)
    ? /^(?:run|run-script|task)$/.test(first)
    : VERB_GROUPS.test(`${tool} ${first}`)
  return isGroup && second && isName(second) ? [first, second] : [first]
}

/** The name of the file or module that is run, however it is started. */
export function entryOf({ script, tool, head }: Invocation): string | undefined {
  if (script) return stemOf(script).toLowerCase()
  if (/ -m \S+$/.test(head)) return tool.split('.').at(-1)
  return /[\\/]|\.\w+$/.test(head) && !INTERPRETERS.has(tool) ? tool : undefined
}

/** The command without that day's details, plus those of its arguments that are in `kept`. */
export function outline(invocation: Invocation, kept: string[] = []): string {
  const { head, args, verb, script, inline, task, tool } = invocation
  // A word after a script is usually its input, unless it names a job such as `test`.
  const isScript =
    script !== undefined || (/^\S*[\\/]\S*$/.test(head) && !TASK_RUNNERS.has(tool) && !PACKAGE_MANAGERS.has(tool))
  const shownVerb = isScript && !roleOf('', task) ? verb.filter((word) => word === 'run') : verb
  const words = args.flatMap((word, at) => {
    if (word === script) return isScratch(word) ? '<script>' : quoted(word)
    if (word === inline) return kept.length ? '…' : []
    if (word === '--') return args.slice(at).some((later) => kept.includes(later)) ? word : []
    const isMode =
      (/^(?:--(?:test|check|noEmit|build)|-jar)$/.test(word) && tool !== 'cargo') ||
      (inline !== undefined && args[at + 1] === inline && kept.length > 0)
    return isMode || shownVerb.includes(word) || kept.includes(word) ? quoted(word, invocation.command.text) : []
  })
  return [isScratch(head) ? '<script>' : head, ...words].join(' ')
}

/** The command as typed, without what only quietens it. */
export function fullText({ command, input }: Invocation): string {
  const sets =
    command.program === 'export' ? [] : Object.entries(command.env).map(([name, value]) => `${name}=${quoted(value)}`)
  const made = command.writes
    .filter((path) => !/^\/dev\/|\.log$/.test(path) && !isScratch(path))
    .flatMap((path) => ['>', path])
  const words = [command.program, ...command.args].filter((word) => word && !/^(?:-q+|--quiet|--silent)$/.test(word))
  return [
    ...command.wrappers.filter((name) => name === 'sudo'),
    ...sets,
    ...words.map((word) => quoted(word, command.text)),
    ...(input ? ['<', input] : []),
    ...made,
  ].join(' ')
}
