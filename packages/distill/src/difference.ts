import { type Cause, isMisuse } from './causes.ts'
import type { Episode } from './episode.ts'
import { isScratch } from './files.ts'
import { targetOf } from './goal.ts'
import type { Invocation } from './invocation.ts'
import { type Arguments, argumentsOf, isIdle, type Option } from './options.ts'
import { isRemote } from './safety.ts'
import { mentions, quoted, samePath } from './text.ts'

/** What a retry changed. */
export interface Change {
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
}

export const NO_CHANGE: Change = { head: false, wrappers: [], variables: [], added: [], removed: [], gained: [] }

/** How a retry differs from the tries that failed, without what cannot have mattered. */
export interface Difference extends Change {
  /** Options that the retry left out although the error does not blame them. */
  dropped: Option[]
  /** Whether the retry has every operand of one of the failed tries. */
  keepsTargets: boolean
  /** Whether it has that try's options too, so that it asks the same question. */
  isFaithful: boolean
}

const COSMETIC_VARIABLES =
  /^(?:DEBUG|VERBOSE|NO_COLOR|FORCE_COLOR|RUST_(?:LOG|BACKTRACE)|PYTHON(?:WARNINGS|UNBUFFERED|DONTWRITEBYTECODE)|LOG_?LEVEL|TERM|COLUMNS)$/

const withoutDigits = (word: string): string => word.replace(/\d+/g, '')

const known = new WeakMap<Episode, Difference>()

export function differenceOf(episode: Episode): Difference {
  return known.getOrInsertComputed(episode, compare)
}

/** Whether the retry is the failed command over again, so that any cure lies in what happened between them. */
export function isSameRun(episode: Episode): boolean {
  const { isFaithful, gained } = differenceOf(episode)
  return episode.match === 'same' && episode.isCertain && isFaithful && !gained.length
}

function compare(episode: Episode): Difference {
  const { attempts, failed, retry, symptom, cause, timeline } = episode
  const isNamed = (word: string): boolean => mentions(symptom.line, word) || word === `-${symptom.subject}`
  const split = (one: Invocation): Arguments => {
    const { options, operands } = argumentsOf(one, [...attempts, retry])
    return {
      options: options
        .filter((option) => !isIdle(option, one) || (isMisuse(cause) && isNamed(option.name)))
        .map((option) => ({ ...option, key: timeline.relative(option.key) })),
      operands: operands.map((word) => timeline.relative(word)),
    }
  }
  const isAboutAddress = cause === 'port-in-use' || cause === 'connection'
  const tries = attempts.map(split)
  const [before, after] = [tries.at(-1)!, split(retry)]
  const lacks = (one: Arguments, { key }: Option): boolean => !one.options.some((option) => option.key === key)

  const isExtended = (name: string, list: string): boolean =>
    after.options.some((option) => option.name === name && option.words[1]?.split(/[:,;]/).includes(list))
  // A flag that every try had, with another value, is usually a change of target rather than a fix.
  const isBlamed = ({ name, words, key }: Option): boolean =>
    isNamed(name) ||
    (after.options.some((option) => option.name === name) &&
      (words.length === 1 ||
        isNamed(words[1]!) ||
        isExtended(name, words[1]!) ||
        /=\d[\d.]*\w?$/.test(key) ||
        cause === 'missing-path' ||
        isAboutAddress))
  const wasAlwaysThere = ({ name }: Option): boolean =>
    tries.every(({ options }) => options.some((option) => option.name === name))
  const gone = before.options.filter((option) => lacks(after, option) && wasAlwaysThere(option))
  const removed = gone.filter(isBlamed)
  const fresh = after.options.filter((option) => tries.every((one) => lacks(one, option)))
  const added = fresh.filter(
    (option) => !wasAlwaysThere(option) || !gone.some((old) => old.name === option.name && !isBlamed(old)),
  )

  const lost = before.operands.filter((word) => !after.operands.includes(word))
  const gained = after.operands.filter((word) => tries.every(({ operands }) => !operands.includes(word)))
  const folder = newFolder(episode)
  const replaced: Change['replaced'] =
    lost.length === 1 &&
    gained.length === 1 &&
    lost[0] !== `${folder}/${gained[0]}` &&
    (isNamed(lost[0]!) || (isAboutAddress && withoutDigits(lost[0]!) === withoutDigits(gained[0]!)))
      ? [lost[0]!, gained[0]!]
      : undefined
  const targets = new Set(after.operands.map(targetOf))
  const keeping = tries.filter(
    ({ operands }, at) =>
      attempts[at]!.input === retry.input &&
      operands.every((word) => word === replaced?.[0] || targets.has(targetOf(word))),
  )
  return {
    head: attempts.every((attempt) => headOf(attempt, cause) !== headOf(retry, cause)),
    wrappers: retry.command.wrappers.filter(
      (name) => /^(?:sudo|xvfb-run)$/.test(name) && !failed.command.wrappers.includes(name),
    ),
    variables: newVariables(episode),
    folder,
    added,
    removed,
    replaced,
    gained: gained.filter(
      (word) =>
        word !== replaced?.[1] &&
        ![...before.operands, ...(failed.script ? [failed.script] : [])].some(
          (old) => targetOf(old) === targetOf(word),
        ),
    ),
    dropped: gone.filter(
      (option) => !removed.includes(option) && !after.options.some(({ name }) => name === option.name),
    ),
    keepsTargets: keeping.length > 0,
    isFaithful: keeping.some(({ options }) =>
      options.every((option) => !lacks(after, option) || removed.some(({ name }) => name === option.name)),
    ),
  }
}

function headOf({ head, task, script }: Invocation, cause: Cause): string {
  // Agents write `python` and `python3`, or `x` and `./x`, by turns. That matters only where one of them cannot run.
  const isAboutProgram = cause === 'missing-command' || cause === 'version' || cause === 'syntax'
  const program = isAboutProgram ? head : head.replace(/^\.\/|(?<=^python|^pip)3(?= |$)/, '')
  return `${program.replace(/ (?:-y|--yes)(?= )/, '')} ${task} ${script?.match(/\.\w*$/)?.[0] ?? ''}`
}

function newVariables({ attempts, retry, symptom }: Episode): string[] {
  return Object.entries(retry.command.env)
    .filter(([name]) => !COSMETIC_VARIABLES.test(name) || mentions(symptom.line, name))
    .filter(([name, value]) => attempts.every(({ command }) => command.env[name] !== value))
    .map(([name, value]) => `${name}=${placeholder(value, name === symptom.subject) ?? quoted(value)}`)
}

/** That a variable is needed can be said without its secret, or without an address that would have to be approved. */
function placeholder(value: string, isAskedFor: boolean): string | undefined {
  if (value.includes('[redacted]')) return '<value>'
  return isAskedFor && isRemote(value) ? '<url>' : undefined
}

/** The folder in which the retry ran. Some hosts' shells stay where an earlier call's `cd` left them. */
function folderOf({ timeline, at, retryAt, retry }: Episode): string {
  const isLoneCd = (step: number): boolean =>
    timeline.call(step)?.outcome === 'success' &&
    timeline.invocations(step).some(({ tool }) => tool === 'cd') &&
    timeline.invocations(step).every(({ command }) => command.role !== 'work')
  const moved =
    retryAt - 1 > at && isLoneCd(retryAt - 1)
      ? timeline.invocations(retryAt - 1).findLast(({ tool }) => tool === 'cd')
      : undefined
  return retry.command.folder ?? moved?.args[0] ?? '.'
}

/** Agents prefix a `cd` to the project's root out of habit, so that counts only as a way back from a folder inside it. */
function newFolder(episode: Episode): string | undefined {
  const { attempts, timeline, cause } = episode
  const folder = timeline.relative(folderOf(episode)).replace(/^\.\/|\/$/g, '')
  const wasInside = attempts.every(({ command }) => /^\w[^:]*$/.test(timeline.relative(command.folder ?? '')))
  if (folder === '.' && wasInside && cause.startsWith('missing-')) return folder
  if (/^(?:\.?$|[/~$]|\.\.|[A-Za-z]:)/.test(folder) || isScratch(`${folder}/`)) return undefined
  return attempts.some(({ command }) => command.folder && samePath(command.folder, folder)) ? undefined : folder
}
