import type { ShellCommand } from '@immune/sense'
import { isScratch } from './files.ts'
import {
  INLINE_FLAGS,
  INTERPRETERS,
  LAUNCHER,
  NO_VERB,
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
  /** The remaining arguments that are not flags. Some may be flags' values. */
  operands: string[]
  role?: Role
}

const TASK_ALIASES: Record<string, string> = { i: 'install', t: 'test' }

export const isFlag = (word: string): boolean => /^(?:--?|\+)[A-Za-z]/.test(word)
const isName = (word: string): boolean => /^:?[a-z][\w:-]*$/i.test(word)

export function invocationOf(command: ShellCommand): Invocation {
  const words = [command.program, ...command.args]
  const launched = LAUNCHER.exec(words.slice(0, 12).join(' '))?.[0].split(' ').length ?? 0
  const program = words[launched] ?? command.program
  const args = words.slice(launched + 1)
  const tool = toolName(program)
  const head = words
    .slice(0, launched + 1)
    .map(quoted)
    .join(' ')
  const free = args.filter((word, at) => !word.startsWith('-') && !isFlag(word) && !VALUE_FLAGS.has(args[at - 1] ?? ''))

  const inline = INTERPRETERS.has(tool) ? inlineCode(command, args, free) : undefined
  const script = INTERPRETERS.has(tool) && inline === undefined && !args.includes('--test') ? free[0] : undefined
  const verb = inline === undefined ? verbOf(tool, free.slice(script ? 1 : 0)) : []
  const named = (TASK_RUNNERS.has(tool) && verb.length > 1 ? verb.slice(1) : verb).join(' ')
  const task = Object.hasOwn(TASK_ALIASES, named) ? TASK_ALIASES[named]! : named
  const operands = args.filter(
    (word) => !word.startsWith('-') && word !== script && word !== inline && !verb.includes(word),
  )
  const role = args.includes('--test')
    ? 'test'
    : (roleOf(task.split(' ').at(-1)!.toLowerCase()) ?? roleOf(script ? stemOf(script) : tool))
  return { command, head, tool, args, verb, task, script, inline, operands, role }
}

function toolName(program: string): string {
  const name = baseName(program).toLowerCase()
  return name
    .replace(/\.(?:exe|cmd|bat|sh|ps1|py|rb|pl|[cm]?js)$|(?<=.)@.*/, '')
    .replace(/(?<=^(?:python|pypy|pip|node|ruby|php|perl|lua|gcc|g\+\+|clang|clang\+\+|sqlite))-?\d[\d.]*$/, '')
}

function inlineCode(command: ShellCommand, args: string[], free: string[]): string | undefined {
  const at = args.findIndex((word) => INLINE_FLAGS.has(word))
  const scriptAt = free[0] === undefined ? Infinity : args.indexOf(free[0])
  if (at >= 0 && at < scriptAt) return args[at + 1] ?? ''
  return free.length === 0 ? command.heredoc : undefined
}

function verbOf(tool: string, free: string[]): string[] {
  const [first, second] = TASK_RUNNERS.has(tool)
    ? free.filter((word) => !/^clean$|=|^\d+$/.test(word) || free.length === 1)
    : free
  if (!first || !isName(first) || NO_VERB.has(tool)) return []
  const isGroup = TASK_RUNNERS.has(tool) ? /^run(?:-script)?$|^task$/.test(first) : VERB_GROUPS.test(`${tool} ${first}`)
  return isGroup && second && isName(second) ? [first, second] : [first]
}

/** The name of the file or module that is run, however it is started. */
export function entryOf({ script, tool, head }: Invocation): string | undefined {
  if (script) return stemOf(script).toLowerCase()
  if (/ -m \S+$/.test(head)) return tool.split('.').at(-1)
  return /[\\/]/.test(head) && !INTERPRETERS.has(tool) ? tool : undefined
}

/** The command without that day's details, plus those of its arguments that are in `kept`. */
export function outline(invocation: Invocation, kept: string[] = []): string {
  const { head, args, verb, script, inline, role } = invocation
  const shownVerb = script && !role ? [] : verb
  const words = args.flatMap((word, at) => {
    if (word === script) return isScratch(word) ? '<script>' : quoted(word)
    if (word === inline) return kept.length ? '…' : []
    if (word === '--') return args.slice(at).some((later) => kept.includes(later)) ? word : []
    const isMode = word === '--test' || (inline !== undefined && args[at + 1] === inline)
    return isMode || shownVerb.includes(word) || kept.includes(word) ? quoted(word) : []
  })
  return [head, ...words].join(' ')
}
