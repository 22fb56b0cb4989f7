import { sense, type ToolEvent } from '../src/index.ts'

export const ROOT = '/home/dev/shop'

export const tool = (name: string, input: unknown, rest: Partial<ToolEvent> = {}) =>
  sense({ type: 'tool', session: 's', tool: name, input, ...rest }, ROOT)

export const bash = (command: string, output = '', rest: Partial<ToolEvent> = {}) =>
  tool('bash', { command }, { output, ...rest })

/** The symptoms of a program that printed this and exited 1. */
export const symptomsFor = (output: string) => bash('./run', output, { exitCode: 1 }).symptoms

export const SEEDED = { seed: 7, numRuns: 300 }
