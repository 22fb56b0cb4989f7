import { isTestFile } from './files.ts'
import { type Invocation, isAssignment, isFlag, isSwitch } from './invocation.ts'
import { quoted } from './text.ts'

/** A flag with its value, or a `NAME=value` argument. */
export interface Option {
  /** The flag alone, without any value. */
  name: string
  words: string[]
  /** As typed. */
  text: string
  /** The same for `-tags x` and `-tags=x`. */
  key: string
}

export interface Arguments {
  options: Option[]
  operands: string[]
}

/** Flags that change what is printed, and never whether a command works. */
const COSMETIC =
  /^(?:-v+|-q+|-r[aAfEsx]+|-count|-W(?:all|extra)|-O\d|-j(?!1$)\d*|--(?:verbose|quiet|silent|no-colou?r|colou?r|tb|reporter|test-reporter|pretty|no-header|oneline|nocapture|durations|maxfail|bail|progress|no-progress|loglevel|log-level|verbosity|stacktrace|info|debug|console|no-audit|no-fund|disable-warnings|output-format|message-format|nologo|jq|json))$/
const COSMETIC_IN_TESTS = /^-[xvsq]+$/
/** Flags whose value is that day's: a message, a title, an output file. */
const PERSONAL = /^(?:-[aq]{0,2}m|-o|--(?:message|title|body|output))$/

/** Flags with which a checker mends what it finds. */
export const MENDING = /^--(?:fix|write|autocorrect)$/

export function isIdle({ words, text }: Option, { role, tool }: Invocation): boolean {
  // With its number: `-j8` is only faster, while `-j1` can end a race.
  const name = words[0]!.split('=')[0]!
  if (text === '-W ignore') return true
  if (/^-[vs]$/.test(name) && text !== name) return false
  if (role === 'test') return COSMETIC.test(name) || COSMETIC_IN_TESTS.test(name) || text === '-p no:cacheprovider'
  return (
    COSMETIC.test(name) || (PERSONAL.test(name) && !/^(?:ssh|mvnw?)$/.test(tool)) || (role === 'build' && name === '-g')
  )
}

/**
 * Splits a command's arguments. No table can say which flags take a value, so the other tries at the same goal
 * help: a word that stands without its flag in one of them is an operand.
 */
export function argumentsOf(invocation: Invocation, others: Invocation[]): Arguments {
  const { args, verb, script, inline, tool } = invocation
  const isFixed = (word: string): boolean => word === script || word === inline || word === '--' || verb.includes(word)
  const isValue = (flag: string, word: string | undefined): word is string => {
    if (word === undefined || flag.includes('=') || !isFlag(flag) || isFlag(word) || isFixed(word)) return false
    if (flag === '-s' && tool === 'unittest') return true
    if (/^-l./.test(flag) && invocation.role === 'build') return false
    if (flag === '-v' && isAssignment(word) && tool.endsWith('awk')) return true
    if (
      isSwitch(flag) ||
      isTestFile(word) ||
      /\.c(?:c|pp)?$/.test(word) ||
      (tool === 'git' && /^(?:-u|--set-upstream|--rebase)$/.test(flag))
    )
      return false
    if (isAssignment(word)) return /^-\w$|^--(?:set|define|env|config|build-arg|add-)/.test(flag)
    const standsAlone = (other: Invocation): boolean => {
      const before = other.args[other.args.indexOf(word) - 1] ?? ''
      // After a flag that was tried in this one's place, it is a value there too.
      return (
        before !== flag &&
        (!before.startsWith('--') || before.includes('=') || isSwitch(before) || args.includes(before))
      )
    }
    return !others.some((other) => other.args.includes(word) && standsAlone(other))
  }
  const found: Arguments = { options: [], operands: [] }
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!
    if (isFixed(word) || (inline !== undefined && args[at + 1] === inline)) continue
    if (!isFlag(word) && !isAssignment(word)) {
      found.operands.push(word)
      continue
    }
    const words = isValue(word, args[at + 1]) ? [word, args[++at]!] : [word]
    found.options.push({
      name: word.replace(/=.*|(?<=^-[A-Za-z])\d+$/s, ''),
      words,
      text: words.map((one) => quoted(one, invocation.command.text)).join(' '),
      key: words.join('='),
    })
  }
  return found
}
