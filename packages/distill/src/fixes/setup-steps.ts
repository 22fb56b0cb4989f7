import type { Call } from '@immune/sense'
import { isInCode } from '../causes.ts'
import { editsSource, type Episode } from '../episode.ts'
import { hasSymptom } from '../failure.ts'
import { fileKind } from '../files.ts'
import { isQuery, triesLess } from '../goal.ts'
import { fullText, type Invocation, outline } from '../invocation.ts'
import { mentions, samePath, sharedWords, wordsOf } from '../text.ts'
import type { TimedEdit } from '../timeline.ts'
import { CURES, type Kind, kindOf } from './setup-kinds.ts'

const TEMPLATE = /[._-](?:example|sample|dist|template|default)s?\b/
export const MAX_STEPS = 3

export interface Candidate {
  at: number
  invocation: Invocation
  kind: Kind
  /** It names something that the error names. */
  isRelated: boolean
}

/** Of all that was run between a failure and its retry, what can have cured it. `told` is what a person asked for. */
export function helpfulSteps(episode: Episode, told?: string): Candidate[] {
  return choose(told ? { ...episode, cause: 'other' } : episode, candidatesOf(episode, told))
}

/** Steps that name what the error names, with those that go with them; failing that, those of a fitting kind. */
function choose({ cause, failed, call, edits }: Episode, candidates: Candidate[]): Candidate[] {
  const fits = ({ kind, invocation }: Candidate): boolean =>
    (CURES[cause]?.includes(kind) ?? false) &&
    (kind !== 'git' || failed.tool === 'git' || invocation.task === 'fetch') &&
    (kind !== 'format' || cause !== 'other' || /format|fmt|prettier|\bdiff\b|style/i.test(call.output))
  const related = candidates.filter(
    (step) => step.isRelated && (fits(step) || (!isInCode(cause) && step.kind !== 'git' && step.kind !== 'format')),
  )
  if (related.length) {
    const last = related.at(-1)!
    const goesWith = (step: Candidate): boolean =>
      step.at === last.at && step.kind !== 'install' && step.kind !== 'task' && fits(step)
    return candidates.filter(
      (step) => (related.includes(step) && (step.kind !== 'install' || step === last)) || goesWith(step),
    )
  }
  const fitting = candidates.filter(
    (step) => fits(step) && (step.kind !== 'file' || step.invocation.operands.some((path) => TEMPLATE.test(path))),
  )
  const known = fitting.filter(({ kind }) => kind !== 'task')
  // A folder that the agent made and wrote nothing into was made for the steps after it.
  const isGroundwork = ({ invocation: { tool, operands }, at }: Candidate): boolean =>
    tool === 'mkdir' && at <= known[0]!.at && !edits.some(({ path }) => path.startsWith(operands[0] ?? ''))
  if (known.length) return candidates.filter((step) => known.includes(step) || isGroundwork(step))
  // With nothing else to tell by, the only step must be what helped: edits that the error points at are ruled out.
  const isAside = ({ path }: TimedEdit): boolean =>
    fileKind(path) === 'prose' || (fileKind(path) === 'source' && !isInCode(cause))
  const isAlone = candidates.length === 1 && edits.every(isAside)
  return fitting.length === 1 ? fitting : isAlone && candidates[0]!.kind !== 'format' ? candidates : []
}

const isLeftRunning = (call?: Call): boolean =>
  call !== undefined &&
  call.outcome !== 'failure' &&
  (call.args.run_in_background === true || / &(?: |$)/m.test(call.command ?? ''))

function candidatesOf(episode: Episode, told?: string): Candidate[] {
  const { timeline, retry, retryAt, failed, symptom, call, cause } = episode
  const own = wordsOf(`${failed.tool} ${failed.task}`)
  const words = new Set([...(told ? wordsOf(told) : episode.words)].filter((word) => !own.has(word)))
  const known = new Set(timeline.invocations(episode.at).map(fullText))
  // Another failure's retry is no step towards this one.
  const failedToo = new Set<string>()
  for (let at = episode.at - MAX_STEPS; at < retryAt; at++) {
    if (timeline.call(at)?.outcome === 'failure' && at !== episode.at)
      timeline.invocations(at).forEach((one) => failedToo.add(outline(one)))
  }
  const candidates: Candidate[] = []
  for (let at = episode.at + 1; at <= retryAt; at++) {
    // Whatever was done before the error was last seen did not cure it.
    if (hasSymptom(timeline.call(at), symptom)) candidates.length = 0
    // A server that was left running has no outcome of its own: the retry's success speaks for it.
    const isServer = cause === 'connection' && isLeftRunning(timeline.call(at))
    if (at < retryAt && timeline.call(at)?.outcome !== 'success' && !isServer) continue
    for (const invocation of timeline.invocations(at)) {
      if (invocation.command === retry.command) break
      const { command, operands, tool, task, script, input } = invocation
      const kind =
        isServer && command.role === 'work'
          ? 'server'
          : (kindOf(invocation) ?? (told && tool === 'git' && command.role === 'work' ? 'git' : undefined))
      // In a long line or a loop, an unknown command is part of something else.
      if (kind === 'task' && timeline.invocations(at).length > MAX_STEPS) continue
      if (
        kind === 'task' &&
        (failedToo.has(outline(invocation)) || (tool === failed.tool && !script && !task && !operands.length && !input))
      )
        continue
      // Building after an edit is how the edit takes effect.
      if (
        invocation.role === 'build' &&
        ((cause === 'other' && editsSource(episode)) ||
          (!/^missing-(?:path|command)$/.test(cause) &&
            (cause !== 'missing-module' || editsSource(episode)) &&
            invocation.args.some((word) => samePath(word, failed.command.program)) &&
            failed.command.program.includes('/')))
      )
        continue
      if (!kind || known.has(fullText(invocation)) || isQuery(invocation)) continue
      const isSameGoal =
        tool === failed.tool &&
        task === failed.task &&
        script === failed.script &&
        invocation.role === failed.role &&
        !triesLess(failed, invocation) &&
        (failed.role !== undefined || (!script && kind === 'task'))
      if ((isSameGoal && kind !== 'format') || (script && timeline.written(script, at) !== undefined)) continue
      const name = script ?? (kind === 'install' ? '' : task || (kind === 'task' || told ? tool : ''))
      // A folder that a build was aimed at is in many an error and many a prompt.
      const objects = kind === 'build' && invocation.role ? [] : [...operands, input]
      candidates.push({
        at,
        invocation,
        kind,
        isRelated:
          sharedWords(timeline.relative([name, ...objects].join(' ')), words) > 0 ||
          (kind === 'file' && !told && operands.some((path) => path.length > 3 && mentions(call.output, path))),
      })
    }
  }
  return candidates
}
