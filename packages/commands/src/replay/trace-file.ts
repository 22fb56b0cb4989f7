import { InputError, messageOf, safeLine, type Event } from '@immune/core'
import { traceEvent } from '@immune/history'
import * as z from 'zod/mini'
import { readNamedFile } from '../read-file.ts'
import { EXPECTATION, type Expectation } from './expectations.ts'

const inSession = { session: z.string(), at: z.optional(z.string()) }

/** Lines that only a fixture has: they stand for what a person or an agent asks of Immune. */
const DIRECTIONS = {
  settings: z.object({ type: z.literal('settings'), values: z.record(z.string(), z.unknown()) }),
  command: z.object({ type: z.literal('command'), ...inSession, run: z.string() }),
  retro: z.object({ type: z.literal('retro'), ...inSession, input: z.unknown() }),
}

/** A fixture may come from anywhere, so it cannot name a file to read or write. */
const FILE_SETTINGS = ['debugLog', 'file']

type Direction = z.infer<(typeof DIRECTIONS)[keyof typeof DIRECTIONS]>

export interface TraceLine {
  /** From 1, blank lines included. */
  line: number
  event: Event | Direction
  expect?: Expectation
}

function valid<Value>(schema: z.ZodMiniType<Value>, value: unknown, name: string): Value {
  const result = z.safeParse(schema, value)
  if (result.success) return result.data
  const issue = result.error.issues[0]!
  if (issue.code === 'unrecognized_keys') {
    throw new InputError(
      `"${issue.keys[0]}" is not an expectation; they are ${Object.keys(EXPECTATION.shape).join(', ')}`,
    )
  }
  throw new InputError(`"${[name, ...issue.path].join('.')}" has a missing or wrong value`)
}

/** `expect` in another case, inside a longer word, with its letters swapped, or with one missing, wrong or added. */
function isMisspeltExpect(key: string): boolean {
  if (key === 'expect' || key.length < 5) return false
  const word = key.toLowerCase()
  const isShuffled = word.length === 6 && [...word].sort().join('') === 'ceeptx'
  const isOneOff = /^(?:.?xpect|e.{0,2}pect|ex.{0,2}ect|exp.{0,2}ct|expe.{0,2}t|expec.?)$/.test(word)
  return word.includes('expect') || isShuffled || isOneOff
}

function parse(text: string): Omit<TraceLine, 'line'> {
  const record = JSON.parse(text) as { type?: keyof typeof DIRECTIONS; expect?: unknown; values?: unknown } | null
  // Other unknown keys are the trace writer's own business, but this one would leave the line unchecked.
  const misspelt = Object.keys(record ?? {}).find(isMisspeltExpect)
  if (misspelt) throw new InputError(`"${safeLine(misspelt, 40)}" would check nothing; the key is "expect"`)
  const expect = record?.expect === undefined ? undefined : valid(EXPECTATION, record.expect, 'expect')
  const unsafe = record?.type === 'settings' && FILE_SETTINGS.find((key) => Object.hasOwn(Object(record.values), key))
  if (unsafe) throw new InputError(`a fixture may not set ${unsafe}`)
  if (record?.type && Object.hasOwn(DIRECTIONS, record.type)) {
    return { event: valid<Direction>(DIRECTIONS[record.type], record, record.type), expect }
  }
  const read = traceEvent(record)
  if ('problem' in read) throw new InputError(read.problem)
  return { event: read.event, expect }
}

/** The whole trace, or an InputError that names the first bad line. */
export function readTrace(file: string): TraceLine[] {
  const content = readNamedFile(file)
  // A fixture that a failed export left empty must not pass as green.
  if (!content.trim()) throw new InputError(`${file} is empty.`)
  return content.split(/\r\n?|\n/).flatMap((text, index) => {
    try {
      return text.trim() ? { line: index + 1, ...parse(text.trim()) } : []
    } catch (error) {
      const cause = error instanceof SyntaxError ? `not JSON: ${safeLine(error.message)}` : messageOf(error)
      throw new InputError(`${file}:${index + 1}: ${cause}`)
    }
  })
}
