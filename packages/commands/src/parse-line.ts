import { InputError } from '@immune/core'
import type { Command, Options } from './command.ts'

interface Word {
  text: string
  isQuoted: boolean
  /** As typed, with the space before it. */
  raw: string
}

/** A quote counts only around a whole word, so an apostrophe or a Windows path needs no escaping. */
function wordsOf(line: string): Word[] {
  return [...line.trim().matchAll(/\s*(?:"([^"]*)"(?!\S)|'([^']*)'(?!\S)|(\S+))/g)].map(
    ([raw, double, single, bare]) => ({
      text: double ?? single ?? bare!,
      isQuoted: bare === undefined,
      raw,
    }),
  )
}

export function usageOf(command: Command): string {
  const options = Object.entries(command.options ?? {}).map(
    ([name, { value }]) => `[--${name}${value ? ` <${value}>` : ''}]`,
  )
  return [command.name, command.args, ...options].filter(Boolean).join(' ')
}

/** Reads what was typed after a slash command's name. No shell is involved, so nothing is expanded. */
export function parseLine(command: Command, line: string): { args: string[]; options: Options } {
  const slots = command.args?.split(' ') ?? []
  const textAt = /text\.\.\.[\]>]$/.test(command.args ?? '') ? slots.length - 1 : Infinity
  const known: Command['options'] = { json: { help: '' }, ...command.options }
  const refuse = (reason: string): never => {
    throw new InputError(`${reason} Usage: ${usageOf(command)}`)
  }
  const [words, rest, options] = [wordsOf(line), [] as Word[], {} as Options]
  for (let word; (word = words.shift());) {
    const [, name, inline] = (!word.isQuoted && /^--([a-z][\w-]*)(?:=(.*))?$/s.exec(word.text)) || []
    // Inside free text, a switch is one of its words unless the line ends with it.
    const isInText = rest.length > textAt && words.some((later) => !later.text.startsWith('--'))
    const declared = name && Object.hasOwn(known, name) ? known[name] : undefined
    const option = declared && (declared.value || !isInText) ? declared : undefined
    if (option) options[name!] = !option.value || (inline ?? words.shift()?.text ?? refuse(`--${name} needs a value.`))
    else if (name && rest.length < textAt) refuse(`--${name} is not an option of ${command.name}.`)
    else rest.push(word)
  }
  if (rest.length < slots.filter((slot) => slot.startsWith('<')).length) refuse(`${slots[rest.length]} is missing.`)
  if (rest.length > slots.length && !command.args?.includes('...')) refuse('There are too many arguments.')
  const text = rest.splice(textAt)
  const typed =
    text.length > 1
      ? [
          text
            .map(({ raw }) => raw)
            .join('')
            .trim(),
        ]
      : text.map((word) => word.text)
  return { args: [...rest.map((word) => word.text), ...typed], options }
}
