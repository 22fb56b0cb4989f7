import { InputError } from '@immune/core'
import type { Options } from './command.ts'

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}

export function antibodies(count: number): string {
  return counted(count, 'antibody', 'antibodies')
}

export function textOption(options: Options, name: string): string | undefined {
  const value = options[name]
  return typeof value === 'string' ? value : undefined
}

export function wholeOption(options: Options, name: string, max: number): number | undefined {
  const text = textOption(options, name)
  if (text === undefined) return undefined
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text)
  throw new InputError(`--${name} accepts a whole number from 0 to ${max}, not "${text}".`)
}
