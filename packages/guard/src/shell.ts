/** A command is judged by pretending to run it. This is the pretended shell; nothing here touches the machine. */
import { MAX_DEPTH } from './limits.ts'
import type { Obstacle, RuleId } from './rules.ts'
import { namesWatchedWord } from './screen.ts'

/** Stands for text that only running the command would reveal. A private-use character, so it survives re-parsing. */
export const UNKNOWN = '\uE000'

export type Language = 'posix' | 'powershell' | 'cmd'

/** What all the shells within one command share. */
export interface Trial {
  readonly command: string
  readonly home: string
  /** Where the command starts. */
  readonly project: string
  readonly disabledRules: readonly string[]
  readonly proxies: readonly string[]
  readonly branchOf: (folder: string) => string | undefined
  /** Branches that the command has checked out, by folder. */
  readonly checkouts: Map<string, { branch: string; previous: string }>
  readonly clones: Set<string>
  readonly gitAliases: Map<string, string>
  /** What the command has written, by path, in case it goes on to run it. */
  readonly files: Map<string, string>
  /** Languages and programs call each other, so both are reached through here. Each returns what is printed. */
  readonly interpret: (script: string, shell: Shell, stdin: string) => string
  readonly run: (words: string[], shell: Shell, stdin: string) => string
  /** The source of the simple command being judged. */
  source: string
  isMalformed: boolean
  depth: number
  workLeft: number
}

export interface Shell {
  readonly trial: Trial
  readonly language: Language
  readonly parent?: Shell
  /** Every value is a list, for the sake of arrays. `@` holds the positional parameters. */
  readonly variables: Map<string, string[]>
  /** Functions and aliases. */
  readonly functions: Map<string, (args: string[], caller: Shell, stdin: string) => string>
  /** Scripts to run when this shell exits. */
  readonly traps: string[]
  folder: string
}

export interface Invocation {
  /** In lower case, without its folder or `.exe`. */
  name: string
  args: string[]
  stdin: string
  shell: Shell
}

/** Judges one program's call. It returns what the program prints, where that can be known. */
export type Program = (call: Invocation) => string | void

/** Thrown to end the trial at the first finding. */
export class Verdict extends Error {
  readonly rule: RuleId
  readonly obstacle?: Obstacle

  constructor(rule: RuleId, obstacle?: Obstacle) {
    super(rule)
    this.rule = rule
    this.obstacle = obstacle
  }
}

export function report({ trial }: Shell, rule: RuleId): void {
  if (!trial.disabledRules.includes(rule)) throw new Verdict(rule)
}

/**
 * Inner scripts are often not meant as scripts, like Markdown in backticks, or are for another shell. They count as
 * malformed only when they could be hiding something.
 */
export function noteMalformed({ trial, parent }: Shell, script: string): void {
  const isWholeCommand = !parent && script === trial.command
  if (isWholeCommand || namesWatchedWord(script)) trial.isMalformed = true
}

export function spend({ trial }: Shell, chars: number): void {
  trial.workLeft -= chars
  if (trial.workLeft < 0) throw new Verdict('unanalysable', 'work')
}

export function nested<T>({ trial }: Shell, action: () => T): T {
  if (++trial.depth > MAX_DEPTH) throw new Verdict('unanalysable', 'depth')
  const result = action()
  trial.depth--
  return result
}

export function subshell(parent: Shell, language: Language = parent.language, folder: string = parent.folder): Shell {
  return { trial: parent.trial, language, parent, folder, variables: new Map(), functions: new Map(), traps: [] }
}

/** Runs a script in a new shell process, to its exit. */
export function runScript(script: string, shell: Shell, stdin: string): string {
  const output = shell.trial.interpret(script, shell, stdin)
  runTraps(shell)
  return output
}

export function runTraps(shell: Shell): void {
  for (const trap of shell.traps.splice(0)) shell.trial.interpret(trap, shell, UNKNOWN)
}

export function variable(shell: Shell, name: string): string[] | undefined {
  const key = variableKey(shell, name)
  for (let scope: Shell | undefined = shell; scope; scope = scope.parent) {
    const value = key === 'PWD' ? [shell.folder] : scope.variables.get(key)
    if (!value) continue
    for (const item of value) spend(shell, item.length + 1)
    return value
  }
  return undefined
}

export function assign(shell: Shell, name: string, value: string[]): void {
  shell.variables.set(variableKey(shell, name), value)
}

/**
 * A condition on a variable decides which of a pattern's files go on, or keeps an empty value out. After it, neither
 * value can be relied on.
 */
export function forgetTested(shell: Shell, condition: string): void {
  for (const [, name] of condition.matchAll(/\$\{?(\w+)/g)) {
    if (variable(shell, name!)?.every((item) => item === '' || item.endsWith('*'))) assign(shell, name!, [UNKNOWN])
  }
}

function variableKey(shell: Shell, name: string): string {
  return shell.language === 'posix' ? name : name.toUpperCase()
}

export function findFunction(shell: Shell | undefined, name: string): ReturnType<Shell['functions']['get']> {
  return shell && (shell.functions.get(name) ?? findFunction(shell.parent, name))
}

/** Replaces each placeholder, and pays for the growth before it happens. */
export function substitute(shell: Shell, text: string, placeholder: string, value: string): string {
  const pieces = text.split(placeholder)
  spend(shell, text.length + pieces.length * value.length)
  return pieces.join(value)
}

export function lines(text: string): string[] {
  return text.split(/\r?\n/).filter(Boolean)
}

/** Gives several space-separated names the same entry in a table. */
export function named<T>(names: string, entry: T): [string, T][] {
  return names.split(' ').map((name) => [name, entry])
}
