import { isInCode, isInSetting } from './causes.ts'
import { type Failure, hasSymptom, REACH_STEPS, suspectsOf } from './failure.ts'
import { fileKind, isTestFile } from './files.ts'
import { asBuild, type Match, matchGoal } from './goal.ts'
import type { Invocation } from './invocation.ts'
import { baseName, mentions, samePath, stemOf } from './text.ts'
import type { TimedEdit } from './timeline.ts'

/** A failed shell command, and a later one that tried the same thing without meeting that error. */
export interface Episode extends Failure {
  failed: Invocation
  /** Every try at this goal that met this error, ending with `failed`. */
  attempts: Invocation[]
  retry: Invocation
  retryAt: number
  match: Match
  /** False when the retry stopped at another error. */
  passed: boolean
  /** Whether `failed` is known to be the command that broke, or all that may have broken ran again. */
  isCertain: boolean
  edits: TimedEdit[]
}

const MAX_RETRIES = 8
/** More edits to the code than this are work on the fault, whichever files they touch. */
const MAX_ASIDE_EDITS = 2

type Pair = Pick<Episode, 'failed' | 'retry' | 'match'>

/** For each later call that tries the failure's goal again, a pairing for each command that may have failed. */
export function* retriesOf(failure: Failure, after = failure.at): Generator<Episode[]> {
  const { timeline, at, symptom, cause } = failure
  const suspects = suspectsOf(failure)
  const attempts = new Map<Invocation, Invocation[]>()
  const end = Math.min(at + REACH_STEPS, timeline.steps.length - 1)
  for (let retryAt = at + 1, tries = 0; retryAt <= end && tries < MAX_RETRIES; retryAt++) {
    const call = timeline.call(retryAt)
    // Once the code that it points at has been edited, whatever follows a fault in the code is ordinary work.
    if (isInCode(cause) && call?.outcome === 'success' && call.edits?.some(({ path }) => isImplicated(failure, path)))
      return
    if (call?.kind !== 'shell' || call.outcome === 'unknown') continue
    const pairs = suspects
      .flatMap((failed) => closestRetry(failure, failed, timeline.invocations(retryAt), call.output) ?? [])
      .sort(byLikeness)
    if (!pairs.length) continue
    // The search for this error starts again from the try that met it again.
    if (hasSymptom(call, symptom)) return
    if (retryAt <= after || (symptom.line.length > 20 && call.output.includes(symptom.line))) continue
    tries++
    const edits = timeline.edits(at + 1, retryAt)
    const isCertain = pairs.length === suspects.length || suspects.every(({ tool }) => tool === suspects[0]!.tool)
    const passed = call.outcome === 'success'
    yield pairs.map((pair) => {
      const tried = attempts.getOrInsertComputed(pair.failed, (failed) => attemptsAt(failure, failed))
      return { ...failure, ...pair, attempts: tried, retryAt, passed, isCertain, edits }
    })
  }
}

function closestRetry(failure: Failure, failed: Invocation, later: Invocation[], output?: string): Pair | undefined {
  return later
    .flatMap((one) => {
      const retry = asBuild(failed, one)
      const match = matchGoal(failed, retry, failure, output)
      return match ? { failed, retry, match } : []
    })
    .sort(byLikeness)[0]
}

function byLikeness(a: Pair, b: Pair): number {
  const likeness = ({ failed, retry, match }: Pair): number =>
    100 * Number(match === 'same') +
    10 * Number(retry.head === failed.head) +
    Math.min(retry.args.filter((word) => failed.args.includes(word)).length, 9)
  return likeness(b) - likeness(a)
}

function attemptsAt(failure: Failure, failed: Invocation): Invocation[] {
  const { timeline, at, symptom } = failure
  const attempts: Invocation[] = []
  for (let earlier = Math.max(at - REACH_STEPS, 0); earlier < at; earlier++) {
    if (!hasSymptom(timeline.call(earlier), symptom)) continue
    const attempt = closestRetry(failure, failed, suspectsOf({ timeline, at: earlier, symptom }))
    if (attempt) attempts.push(attempt.retry)
  }
  return [...attempts, failed]
}

/** Whether a retry that failed too got past the first error, rather than tripping over its own change. */
export function isProgress({ timeline, retryAt, retry, failed }: Episode): boolean {
  const changes = [retry.command.program, ...retry.args].filter(
    (word) => word.length > 2 && word !== failed.command.program && !failed.args.includes(word),
  )
  return timeline
    .call(retryAt)!
    .symptoms.every(
      (symptom) =>
        !symptom.bare &&
        !['usage', 'missing-command', 'timeout', 'refusal'].includes(symptom.class) &&
        !changes.some((word) => symptom.subject?.includes(word)),
    )
}

function isImplicated({ call }: Failure, path: string): boolean {
  return fileKind(path) === 'source' && call.output.includes(stemOf(path))
}

export function editsSource({ edits }: Episode): boolean {
  return edits.some(({ path }) => fileKind(path) === 'source')
}

/** Whether a change to the code could have cured the failure, which makes it ordinary work. */
export function isCuredByCode(episode: Episode): boolean {
  const { edits, symptom, call, cause, failed } = episode
  const sources = edits.filter(({ path }) => fileKind(path) === 'source')
  if (!isInSetting(cause) && changesCodeUnseen(episode)) return true
  if (
    isInCode(cause) &&
    (sources.length > MAX_ASIDE_EDITS || sources.some(({ path }) => isImplicated(episode, path) || isTestFile(path)))
  )
    return true
  const { subject = '', file } = symptom
  const files = [file, failed.script, failed.command.program, ...(isInSetting(cause) ? [] : failed.operands)]
  return sources.some(
    ({ path, before = '', after }) =>
      files.some((one) => one && samePath(one, path)) ||
      mentions(call.output, baseName(path)) ||
      mentions(before, subject) !== mentions(after, subject) ||
      mentions(path, subject),
  )
}

/** Switching commits, and scripts that the agent wrote, change files in ways that no edit shows. */
function changesCodeUnseen({ timeline, at, retryAt, retry, failed }: Episode): boolean {
  for (let next = at + 1; next <= retryAt; next++) {
    for (const one of timeline.invocations(next)) {
      if (one.command === retry.command) break
      const isSwitch =
        one.tool === 'git' &&
        failed.tool !== 'git' &&
        /^(?:stash|checkout|restore|reset|apply|revert|switch|merge|rebase)/.test(one.task)
      const ownCode =
        one.inline ?? (one.script && one.script !== failed.script ? timeline.written(one.script, next) : undefined)
      if (isSwitch || (ownCode && /\bwrite/i.test(ownCode))) return true
    }
  }
  return false
}
