import { isMisuse } from './causes.ts'
import type { Episode } from './episode.ts'
import { isScratch } from './files.ts'
import { targetOf } from './goal.ts'
import { type Invocation, isAssignment, isFlag } from './invocation.ts'
import { mentions, quoted, samePath, unique } from './text.ts'

/** A flag or `NAME=value` argument, with the flag's value if it has one. */
export type Option = [flag: string, value?: string]

/** How a retry differs from the tries that failed, without what cannot have mattered. */
export interface Difference {
  /** The program, its launcher, its task or its script's extension changed. */
  head: boolean
  wrappers: string[]
  /** As `NAME=value`. */
  variables: string[]
  folder?: string
  added: Option[]
  /** Options that the error blames, or that were given another value. */
  removed: Option[]
  /** An operand that the error named, and what took its place. */
  replaced?: [wrong: string, right: string]
  /** Operands that only the retry has. */
  gained: string[]
  /** Whether the retry still asks for all that one of the failed tries asked for. */
  isFaithful: boolean
}

/** Flags that change what is printed or when a run stops, and never whether it works. */
const COSMETIC =
  /^(?:-v+|-q+|-s|-x|-y|-[xvsq]{2,4}|-r[aAfEsx]+|-count|-W(?:all|extra)|-g|-O\d|-j\d*|--(?:verbose|quiet|silent|no-colou?r|colou?r|tb|reporter|test-reporter|pretty|no-header|no-pager|oneline|nocapture|capture|durations|maxfail|bail|progress|no-progress|loglevel|log-level|verbosity|stacktrace|info|debug|console|no-audit|no-fund|disable-warnings|output-format|message-format|nologo|jq))(?:=|$)/
const COSMETIC_VARIABLES =
  /^(?:DEBUG|VERBOSE|NO_COLOR|FORCE_COLOR|RUST_(?:LOG|BACKTRACE)|PYTHON(?:WARNINGS|UNBUFFERED|DONTWRITEBYTECODE)|LOG_?LEVEL|TERM|COLUMNS)$/
/** Flags whose value is that day's: a message, a title, an output file. */
const PERSONAL = /^(?:-a?m|-o|--(?:message|title|body|output))(?:=|$)/

export const flagName = (flag: string): string => flag.split('=')[0]!
export const optionText = (option: Option): string => wordsIn([option]).map(quoted).join(' ')
export const wordsIn = (options: Option[]): string[] => options.flat().filter((word) => word !== undefined)

export function differenceOf(episode: Episode): Difference {
  const { attempts, failed, retry, symptom, cause, timeline } = episode
  const isNamed = (word: string): boolean =>
    mentions(symptom.line, flagName(word)) || (symptom.subject !== undefined && word === `-${symptom.subject}`)
  const isIdle = ([flag]: Option): boolean =>
    (COSMETIC.test(flag) || (PERSONAL.test(flag) && retry.role !== 'test')) && !(isMisuse(cause) && isNamed(flag))
  const has = ({ args }: Invocation, word: string): boolean =>
    args.some((arg) => timeline.relative(arg) === timeline.relative(word))

  const fresh = optionsOf(retry, (word) => !attempts.some((attempt) => has(attempt, word)))
  const gone = (attempt: Invocation): Option[] => optionsOf(attempt, (word) => !has(retry, word))
  const revalued = revaluedOptions(failed, retry).filter(
    ([flag, old, value]) =>
      !isIdle([flag]) &&
      timeline.relative(old) !== timeline.relative(value) &&
      (isNamed(old) || isNamed(flag) || /^\d[\d.]*\w?$/.test(old) || cause === 'missing-path'),
  )
  const added = [
    ...fresh.filter((option) => !isIdle(option)),
    ...revalued.map(([flag, , value]): Option => [flag, value]),
  ]
  const dropped = gone(failed).filter((option) => !isIdle(option))
  const blamed = dropped.filter(
    ([flag]) => isNamed(flag) || added.some(([other]) => flagName(other) === flagName(flag)),
  )
  const isOnlySuspect = isMisuse(cause) && !symptom.subject && dropped.length === 1
  const removed = [...(isOnlySuspect ? dropped : blamed), ...revalued.map(([flag, old]): Option => [flag, old])]

  const values = new Set([
    ...wordsIn([...fresh, ...attempts.flatMap(gone)]),
    ...revalued.flat(),
    ...idleValues(retry),
    ...attempts.flatMap(idleValues),
  ])
  const only = (one: Invocation, other: Invocation): string[] =>
    one.operands.filter((word) => !values.has(word) && !has(other, word) && !isAssignment(word))
  const [lost, gained] = [only(failed, retry), only(retry, failed)]
  const wrong = lost.filter(isNamed)
  const replaced: Difference['replaced'] =
    wrong.length === 1 && lost.length === 1 && gained.length === 1 ? [wrong[0]!, gained[0]!] : undefined
  const targets = new Set(retry.operands.map(targetOf))
  const isKept = (attempt: Invocation): boolean =>
    gone(attempt).every((option) => isIdle(option) || removed.some(([flag]) => flag === option[0])) &&
    only(attempt, retry).every((word) => word === replaced?.[0] || targets.has(targetOf(word)))

  return {
    head: attempts.every((attempt) => headOf(attempt) !== headOf(retry)),
    wrappers: retry.command.wrappers.filter(
      (name) => /^(?:sudo|xvfb-run)$/.test(name) && !failed.command.wrappers.includes(name),
    ),
    variables: newVariables(episode),
    folder: newFolder(episode),
    added,
    removed,
    replaced,
    gained: gained.filter((word) => !failed.operands.some((old) => targetOf(old) === targetOf(word))),
    isFaithful: attempts.some(isKept),
  }
}

function headOf({ head, task, script, tool }: Invocation): string {
  const launcher = /^(?:npx|bunx)\b/.test(head) ? `npx ${tool}` : head.replace(/^\.\//, '')
  return `${launcher} ${task} ${script?.match(/\.\w+$/)?.[0] ?? ''}`
}

function newVariables({ attempts, retry, symptom }: Episode): string[] {
  return Object.entries(retry.command.env)
    .filter(([name]) => !COSMETIC_VARIABLES.test(name) || symptom.subject === name)
    .filter(([name, value]) => attempts.every(({ command }) => command.env[name] !== value))
    .map(([name, value]) => `${name}=${quoted(value)}`)
}

/** Agents prefix a `cd` to the project's root out of habit, so only a move to a folder inside it counts. */
function newFolder({ attempts, retry, timeline }: Episode): string | undefined {
  const folder = timeline.relative(retry.command.folder ?? '.').replace(/^\.\/|\/$/g, '')
  if (/^(?:\.?$|[/~$]|\.\.|[A-Za-z]:)/.test(folder) || isScratch(`${folder}/`)) return undefined
  return attempts.some(({ command }) => command.folder && samePath(command.folder, folder)) ? undefined : folder
}

/** The flags and assignments that pass `isNew`, each with the next word if that is new too. */
function optionsOf({ args, verb, script, inline }: Invocation, isNew: (word: string) => boolean): Option[] {
  return args.flatMap((word, at): Option[] => {
    if (word === inline || !(isFlag(word) || isAssignment(word)) || !isNew(word) || (inline && args[at + 1] === inline))
      return []
    const next = args[at + 1]
    if (next === undefined || word.includes('=') || isFlag(next) || next === '--' || !isNew(next)) return [[word]]
    const isOperand =
      next === script ||
      verb.includes(next) ||
      isSwitch(word) ||
      (isAssignment(next) && !/^-\w$|^--(?:set|define|env|config)/.test(word))
    return [isOperand ? [word] : [word, next]]
  })
}

/** Flags that plainly take no value. */
function isSwitch(flag: string): boolean {
  return /^(?:-[vqxsy]+|-r[aAfEsx]+|--(?:verbose|quiet|silent|(?:no|break|allow|legacy|skip)-[\w-]+))$/.test(flag)
}

/** Messages, titles and output files differ from one try to the next without changing the goal. */
function idleValues({ args, role }: Invocation): string[] {
  return role === 'test' ? [] : args.filter((_, at) => PERSONAL.test(args[at - 1] ?? ''))
}

function revaluedOptions(failed: Invocation, fixed: Invocation): [flag: string, old: string, value: string][] {
  return unique(fixed.args.filter((word) => isFlag(word) && !word.includes('=') && !isSwitch(word))).flatMap((flag) => {
    const [old, value] = [failed, fixed].map(({ args }) =>
      args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined,
    )
    const isChanged = old && value && failed.operands.includes(old) && fixed.operands.includes(value)
    return isChanged && !failed.args.includes(value) && !fixed.args.includes(old) ? [[flag, old, value]] : []
  })
}

export function isEmpty({ head, wrappers, variables, folder, added, removed, replaced }: Difference): boolean {
  return !head && !folder && !replaced && wrappers.length + variables.length + added.length + removed.length === 0
}
