import type { Call, Symptom } from '@immune/sense'
import { type Cause, causeOf } from './causes.ts'
import type { Invocation } from './invocation.ts'
import { mentions, wordsOf } from './text.ts'
import type { Timeline } from './timeline.ts'

/** How many steps after a failure its fix may come. */
export const REACH_STEPS = 50
const MAX_SUSPECTS = 4

/** One error of one failed call. */
export interface Failure {
  timeline: Timeline
  at: number
  call: Call
  symptom: Symptom
  cause: Cause
  /** The telling words of the error line. */
  words: Set<string>
}

export function failureOf(timeline: Timeline, at: number, symptom: Symptom): Failure {
  const call = timeline.call(at)!
  return { timeline, at, call, symptom, cause: causeOf(symptom, call), words: wordsOf(symptom.line) }
}

export function hasSymptom(call: Call | undefined, { signature }: Symptom): boolean {
  return call?.symptoms.some((other) => other.signature === signature) ?? false
}

/** The calls within reach of a failure, until its error comes back: the search then starts from there. */
export function callsAfter({ timeline, at, symptom }: Failure, reach = REACH_STEPS): [at: number, call: Call][] {
  const calls: [number, Call][] = []
  for (let next = at + 1; next <= Math.min(at + reach, timeline.steps.length - 1); next++) {
    const call = timeline.call(next)
    if (hasSymptom(call, symptom)) break
    if (call && call.outcome !== 'unknown') calls.push([next, call])
  }
  return calls
}

/** The commands of a failed line that may have raised the error, last first. */
export function suspectsOf({ timeline, at, symptom }: Pick<Failure, 'timeline' | 'at' | 'symptom'>): Invocation[] {
  const { line } = symptom
  const all = timeline.invocations(at)
  const speakers = all.filter(
    ({ tool, command }) =>
      command.role !== 'work' &&
      (line.startsWith(`${tool}:`) || line.includes(`:${tool}:`) || line.includes(` ${tool}: `)),
  )
  const working = all.filter(({ command }) => command.role === 'work')
  const pool = [speakers, working, all].find((list) => list.length) ?? []
  const score = ({ tool, command, args }: Invocation): number =>
    2 * Number(mentions(line, command.program) || mentions(line, tool.split('-')[0]!)) +
    Number(args.some((word) => word.length > 2 && mentions(line, word)))
  const scores = pool.map(score)
  const best = Math.max(...scores)
  return pool
    .filter((_, index) => scores[index] === best)
    .toReversed()
    .slice(0, MAX_SUSPECTS)
}
