/** Shell word expansion: braces, tilde, parameters, substitutions and splitting. Patterns stay as they are written. */
import {
  parse,
  type ParameterExpansionPart,
  type ParsedScript,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash'
import { nested, noteMalformed, spend, subshell, UNKNOWN, variable, type Shell } from '../shell.ts'

/** Runs a piece of syntax, and returns what it prints. */
type Visit = (node: SyntaxNode, shell: Shell, stdin: string) => string

/** Marks where a word splits while it is being put together. No argument can hold this character. */
const BREAK = '\0'
/** Keeps an empty quoted word from being dropped. */
const QUOTED = '\uE001'

/** The arguments that a word becomes. */
export function expandWord(word: Word, shell: Shell, visit: Visit): string[] {
  return expandBraces(word, shell).flatMap((each) =>
    assemble(each, shell, visit, true)
      .split(BREAK)
      .filter(Boolean)
      .map((field) => field.replaceAll(QUOTED, '')),
  )
}

/** A word where nothing is split, such as the value of an assignment. */
export function expandText(word: Word, shell: Shell, visit: Visit): string {
  return flatten(assemble(word, shell, visit, false))
}

export function expandParts(parts: readonly WordPart[], shell: Shell, visit: Visit): string {
  return flatten(parts.map((part) => expandPart(part, shell, visit, false)).join(''))
}

function flatten(text: string): string {
  return text.replaceAll(BREAK, ' ').replaceAll(QUOTED, '')
}

function assemble(word: Word, shell: Shell, visit: Visit, splits: boolean): string {
  spend(shell, word.text.length + 1)
  const text = word.parts?.map((part) => expandPart(part, shell, visit, splits)).join('') ?? word.value
  const user = /^~([\w.+-]*)(?:\/|$)/.exec(word.text)?.[1]
  return user === undefined ? text : tilde(user, shell) + text.slice(user.length + 1)
}

function tilde(user: string, shell: Shell): string {
  const name = { '': 'HOME', '+': 'PWD', '-': 'OLDPWD' }[user]
  return typeof name === 'string' ? (variable(shell, name)?.[0] ?? UNKNOWN) : `/home/${user}`
}

function expandPart(part: WordPart, shell: Shell, visit: Visit, splits: boolean): string {
  const split = (text: string): string => (splits ? text.replace(/[ \t\n]+/g, BREAK) : text)
  switch (part.type) {
    case 'Literal':
    case 'Glob':
      return part.value
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return QUOTED + part.value
    case 'DoubleQuoted':
    case 'LocaleString': {
      const text = part.parts.map((child) => expandPart(child, shell, visit, false)).join('')
      return text === '' && part.text.includes('@') ? '' : QUOTED + text
    }
    case 'SimpleExpansion':
      return split(parameter(shell, part.text.slice(1)) ?? UNKNOWN)
    case 'ParameterExpansion':
      return split(nested(shell, () => expandParameter(part, shell, visit)))
    case 'CommandExpansion':
      return split(runSubstitution(part, shell, visit).trimEnd())
    case 'ProcessSubstitution': {
      const path = `/dev/fd/${shell.trial.files.size}`
      shell.trial.files.set(path, runSubstitution(part, shell, visit))
      return path
    }
    default:
      visit(part, shell, UNKNOWN)
      return part.type === 'ArithmeticExpansion' ? UNKNOWN : part.text
  }
}

function runSubstitution(
  { script, text }: { script?: ParsedScript; text: string },
  shell: Shell,
  visit: Visit,
): string {
  if (!script) return UNKNOWN
  if (script.errors?.length) noteMalformed(shell, text)
  return visit(script, subshell(shell), UNKNOWN)
}

function parameter(shell: Shell, name: string, index?: string): string | undefined {
  const isPositional = /^(?:[1-9]\d*|[@*])$/.test(name)
  const items = variable(shell, isPositional ? '@' : name)
  if (!items) return undefined
  const selector = isPositional ? name : (index ?? '0')
  if (selector === '@' || selector === '*') return items.join(selector === '@' ? BREAK : ' ')
  if (!/^\d+$/.test(selector)) return UNKNOWN
  // An unknown item may stand for several.
  return items[Number(selector) - (isPositional ? 1 : 0)] ?? (items.includes(UNKNOWN) ? UNKNOWN : '')
}

function expandParameter(part: ParameterExpansionPart, shell: Shell, visit: Visit): string {
  const { operation } = part
  if (part.index) visit(part.index, shell, UNKNOWN)
  const value = part.prefix ? UNKNOWN : parameter(shell, part.parameter, part.index?.value)
  if (!operation) return value ?? UNKNOWN
  if (operation.type === 'Default') {
    const operand = expandText(operation.operand, shell, visit)
    if (operation.operator.endsWith('?')) return value || UNKNOWN
    if (operation.operator.endsWith('+')) return value === '' ? '' : operand
    // A variable from outside the command may well be unset, and then the default applies.
    return value || (value === undefined ? operand || UNKNOWN : operand)
  }
  if (operation.type === 'Remove' && operation.operand.text === '/' && value && operation.operator.startsWith('%')) {
    return value.replace(/\/$/, '')
  }
  visit(operation, shell, UNKNOWN)
  return UNKNOWN
}

function expandBraces(word: Word, shell: Shell): Word[] {
  const done: Word[] = []
  const pending = [word]
  for (let next = pending.pop(); next; next = pending.pop()) {
    const parts = next.parts ?? []
    const at = parts.findIndex((part) => part.type === 'BraceExpansion')
    const choices = at < 0 ? [] : braceChoices(parts[at]!.text.slice(1, -1))
    if (choices.length === 0) done.push(next)
    const texts = parts.map((part) => part.text)
    for (const choice of choices.reverse()) {
      const text = texts.with(at, choice).join('')
      spend(shell, text.length + 50)
      const command = parse(`: ${text}`).commands[0]?.command
      const argument = command?.type === 'Command' ? command.args[0] : undefined
      if (argument?.type === 'Word') pending.push(argument)
    }
  }
  return done
}

/** The items of a sequence such as `1..500` are all alike to the rules, so its first stands for the rest. */
function braceChoices(inside: string): string[] {
  const choices = ['']
  let depth = 0
  for (const [token] of inside.matchAll(/\\.|'[^']*'|"[^"]*"|[^]/g)) {
    if (token === '{') depth++
    else if (token === '}') depth--
    if (token === ',' && depth === 0) choices.push('')
    else choices[choices.length - 1] += token
  }
  return choices.length > 1 ? choices : (/^([\w-]+)\.\./.exec(inside)?.slice(1) ?? [])
}
