import type { Call, Symptom } from '@immune/sense'
import { type Cause, causeOf, isInCode } from './causes.ts'
import { fileKind } from './files.ts'
import { type Match, matchGoal } from './goal.ts'
import type { Invocation } from './invocation.ts'
import { baseName, mentions, samePath, wordsOf } from './text.ts'
import type { TimedEdit, Timeline } from './timeline.ts'

/** How many steps after a failure its fix may come. */
export const REACH_STEPS = 40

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

/** A failed shell command, and the later one that tried the same thing without meeting that error. */
export interface Episode extends Failure {
  failed: Invocation
  /** Earlier tries at the same goal that met the same error. */
  attempts: Invocation[]
  retry: Invocation
  retryAt: number
  match: Match
  /** False when the retry only got further, and stopped at another error. */
  passed: boolean
  /** False when the failed line held several commands and nothing shows which one broke. */
  isBlamed: boolean
  edits: TimedEdit[]
}

export function failureOf(timeline: Timeline, at: number, symptom: Symptom): Failure {
  return { timeline, at, call: timeline.call(at)!, symptom, cause: causeOf(symptom), words: wordsOf(symptom.line) }
}

export function hasSymptom(call: Call | undefined, { signature }: Symptom): boolean {
  return call?.symptoms.some((other) => other.signature === signature) ?? false
}

/** Each later try at the failure's goal, until the error comes back: the search then starts from there. */
export function* episodesOf(failure: Failure): Generator<Episode> {
  const { timeline, at, symptom, cause } = failure
  const suspects = suspectsOf(failure)
  if (!suspects.length) return
  const end = Math.min(at + REACH_STEPS, timeline.steps.length - 1)
  for (let retryAt = at + 1; retryAt <= end; retryAt++) {
    const call = timeline.call(retryAt)
    if (call?.kind !== 'shell' || call.outcome === 'unknown') continue
    if (hasSymptom(call, symptom)) return
    for (const failed of suspects) {
      const matches = timeline
        .invocations(retryAt)
        .map((retry) => ({ retry, match: matchGoal(failed, retry, cause, symptom.line) }))
      const { retry, match } = matches.find((one) => one.match === 'same') ?? matches.find((one) => one.match) ?? {}
      if (!retry || !match) continue
      yield {
        ...failure,
        failed,
        attempts: attemptsBefore(failure, failed),
        retry,
        retryAt,
        match,
        passed: call.outcome === 'success',
        isBlamed: suspects.length === 1,
        edits: timeline.edits(at + 1, retryAt),
      }
    }
  }
}

const MAX_SUSPECTS = 4

/** The commands of a failed line that may have raised the error, last first. */
export function suspectsOf({ timeline, at, symptom }: Failure): Invocation[] {
  const all = timeline.invocations(at).filter(({ command }) => command.role !== 'navigate')
  const working = all.filter(({ command }) => command.role === 'work')
  const names = ({ tool, command }: Invocation): boolean =>
    mentions(symptom.line, command.program) || mentions(symptom.line, tool)
  const namedAside = all.filter((one) => one.command.role !== 'work' && symptom.line.startsWith(`${one.tool}:`))
  const pool = namedAside.length ? namedAside : working.length ? working : all
  const score = (one: Invocation): number =>
    2 * Number(names(one) || mentions(symptom.line, one.tool.split('-')[0]!)) +
    Number(one.args.some((word) => word.length > 2 && mentions(symptom.line, word)))
  const best = Math.max(...pool.map(score))
  const suspects = pool.filter((one) => score(one) === best)
  return suspects.toReversed().slice(0, MAX_SUSPECTS)
}

function attemptsBefore({ timeline, at, symptom, cause }: Failure, failed: Invocation): Invocation[] {
  const attempts: Invocation[] = []
  for (let earlier = Math.max(at - REACH_STEPS, 0); earlier < at; earlier++) {
    if (!hasSymptom(timeline.call(earlier), symptom)) continue
    const attempt = timeline.invocations(earlier).find((one) => matchGoal(failed, one, cause, symptom.line))
    if (attempt) attempts.push(attempt)
  }
  return attempts
}

/** The edits to code that could have cured the failure, which makes it ordinary work. */
export function curingEdits({ edits, symptom, call, cause, failed }: Episode): TimedEdit[] {
  const sources = edits.filter(({ path }) => fileKind(path) === 'source')
  if (isInCode(cause)) return sources
  const names = symptom.line.match(/(?<=['"`‘])[\w.@/-]{3,}(?=['"`’])/g) ?? []
  return sources.filter(
    ({ path, before = '', after }) =>
      [symptom.file, failed.script, failed.command.program].some((file) => file && samePath(file, path)) ||
      mentions(call.output, baseName(path)) ||
      names.some((name) => mentions(before, name) !== mentions(after, name) || mentions(path, name)),
  )
}
