import { type Invocation, isFlag } from './invocation.ts'
import { isTypo, mentions, quoted, samePath, unique } from './text.ts'

/** A flag with its value, if it has one. */
export type Option = string[]

/** How a command that worked differs from those that failed, without what cannot have mattered. */
export interface Difference {
  /** The program, its launcher, its task or its script's extension changed. */
  head: boolean
  wrappers: string[]
  /** As `NAME=value`. */
  variables: string[]
  folder?: string
  added: Option[]
  removed: Option[]
  /** Operands that the error named, and what took their place. */
  replaced: [wrong: string, right: string][]
  /** Operands that are only in the command that worked, or only in the one that failed. */
  gained: string[]
  lost: string[]
}

/** Flags that change what is printed or when a run stops, and never whether it works. */
const COSMETIC =
  /^(?:-v+|-q+|-s|-x|-[xvsq]{2,4}|-r[aAfEsx]+|-count|-W(?:all|extra)|-g|-O\d|-j\d*|--(?:verbose|quiet|silent|no-colou?r|colou?r|tb|reporter|test-reporter|pretty|no-header|no-pager|oneline|stat|nocapture|capture|durations|maxfail|bail|progress|no-progress|loglevel|log-level|verbosity|stacktrace|info|debug|console|no-audit|no-fund|disable-warnings|output-format|message-format|nologo))(?:=|$)/
const COSMETIC_VARIABLES =
  /^(?:DEBUG|VERBOSE|NO_COLOR|FORCE_COLOR|RUST_(?:LOG|BACKTRACE)|PYTHON(?:WARNINGS|UNBUFFERED|DONTWRITEBYTECODE)|LOG_?LEVEL|TERM|COLUMNS)$/
/** Flags whose value is that day's: a message, a title, an output file. */
const PERSONAL = /^(?:-a?m|-o|--(?:message|title|body|output))(?:=|$)/

const nameOf = (flag: string): string => flag.split('=')[0]!
const isAssignment = (word: string): boolean => /^[A-Za-z_][\w.]*=/.test(word)
export const optionText = (option: Option): string => option.map(quoted).join(' ')

/** `failures` are the tries that met the error, first to last; `error` is its line, and `output` all around it. */
export function differenceOf(failures: Invocation[], fixed: Invocation, error: string, isUsage: boolean): Difference {
  const failed = failures.at(-1)!
  const tried = new Set(failures.flatMap(({ args }) => args))
  const isNamed = (word: string): boolean =>
    mentions(error, nameOf(word)) || (isFlag(word) && /^-\w$/.test(word) && error.includes(`-- '${word[1]}'`))
  const isKeptOut = (flag: string): boolean =>
    (COSMETIC.test(flag) || (PERSONAL.test(flag) && fixed.role !== 'test')) && !isNamed(flag)

  const added = optionsOf(fixed, (word) => !tried.has(word)).filter(([flag]) => !isKeptOut(flag!))
  const dropped = optionsOf(failed, (word) => !fixed.args.includes(word))
  const revalued = revaluedOptions(failed, fixed).filter(
    ([flag, old]) => !isKeptOut(flag) && (isNamed(old) || isNamed(flag) || /^[\d.]+\w?$/.test(old)),
  )
  const named = dropped.filter(([flag]) => isNamed(flag!) || added.some(([other]) => nameOf(other!) === nameOf(flag!)))
  const removed = named.length || !isUsage || dropped.length > 1 ? named : dropped

  const used = new Set([...added, ...dropped, ...revalued].flat())
  const only = (one: Invocation, other: Invocation): string[] =>
    one.operands.filter((word) => !used.has(word) && !other.args.includes(word) && !isAssignment(word))
  const [lost, gained] = [only(failed, fixed), only(fixed, failed)]
  const wrong = lost.filter(isNamed)
  const folder = fixed.command.folder
  return {
    head: failures.every((one) => headOf(one) !== headOf(fixed)),
    wrappers: fixed.command.wrappers.filter(
      (name) => /^(?:sudo|xvfb-run|doas)$/.test(name) && !failed.command.wrappers.includes(name),
    ),
    variables: Object.entries(fixed.command.env)
      .filter(
        ([name, value]) =>
          (!COSMETIC_VARIABLES.test(name) || mentions(error, name)) &&
          failures.every(({ command }) => command.env[name] !== value),
      )
      .map(([name, value]) => `${name}=${quoted(value)}`),
    folder:
      folder && failures.every(({ command }) => !command.folder || !samePath(command.folder, folder))
        ? folder
        : undefined,
    added: [...added, ...revalued.map(([flag, , value]) => [flag, value])],
    removed: [...removed, ...revalued.map(([flag, old]) => [flag, old])],
    replaced: wrong.length === 1 && gained.length === 1 ? [[wrong[0]!, gained[0]!]] : [],
    gained,
    lost,
  }
}

function headOf({ head, task, script, tool }: Invocation): string {
  const launcher = /^(?:npx|bunx)\b/.test(head) ? `npx ${tool}` : head.replace(/^\.\//, '')
  return `${launcher} ${task} ${script?.match(/\.\w+$/)?.[0] ?? ''}`
}

/** The flags and assignments that pass `isNew`, each with the next word if that is new too. */
function optionsOf({ args, verb, script, inline }: Invocation, isNew: (word: string) => boolean): Option[] {
  return args.flatMap((word, at) => {
    if (word === inline || !(isFlag(word) || isAssignment(word)) || !isNew(word)) return []
    const next = args[at + 1]
    const isValue = next !== undefined && !word.includes('=') && !next.startsWith('-') && isNew(next)
    return [isValue && next !== script && next !== inline && !verb.includes(next) ? [word, next] : [word]]
  })
}

function revaluedOptions(failed: Invocation, fixed: Invocation): [flag: string, old: string, value: string][] {
  return unique(fixed.args.filter(isFlag)).flatMap((flag) => {
    const [old, value] = [failed, fixed].map(({ args }) =>
      args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined,
    )
    const isChanged =
      old && value && failed.operands.includes(old) && fixed.operands.includes(value) && !failed.args.includes(value)
    return isChanged && !fixed.args.includes(old) ? [[flag, old, value]] : []
  })
}

export function isEmpty({ head, wrappers, variables, folder, added, removed, replaced }: Difference): boolean {
  return !head && !folder && wrappers.length + variables.length + added.length + removed.length + replaced.length === 0
}

/** Whether the change only mends a mistyped word. */
export function isSlip(failed: Invocation, fixed: Invocation): boolean {
  const [before, after] = [failed, fixed].map(({ command }) => [command.program, ...command.args])
  const wrong = before!.filter((word) => !after!.includes(word))
  const right = after!.filter((word) => !before!.includes(word))
  if (wrong.length !== 1 || right.length !== 1) return false
  // `run.js` to `run.cjs`, `sh` to `zsh` and `npm` to `pnpm` are a letter apart, and no slips.
  const isChoice =
    wrong[0] === before![0]
      ? !/^(.)(?:.*)$/.test(wrong[0]!) || wrong[0]!.length !== right[0]!.length
      : /\.[cm]?[jt]sx?$|\.ya?ml$/.test(wrong[0]!) && wrong[0]!.split('.').at(-1) !== right[0]!.split('.').at(-1)
  return !isChoice && isTypo(wrong[0]!, right[0]!)
}
