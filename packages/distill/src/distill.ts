import { type Call, clip, fingerprint } from '@immune/sense'
import { follows, hintOf, quotedHint } from './correction.ts'
import { curingEdits, type Episode, episodesOf, type Failure, failureOf, hasSymptom, REACH_STEPS } from './episode.ts'
import { changedCommand } from './fixes/command.ts'
import { configEdit } from './fixes/config.ts'
import { setupSteps } from './fixes/setup.ts'
import { genericLesson } from './generic.ts'
import { type Finding, type IsDestructive, MAX_ADVICE_CHARS, type Remedy, type Step } from './lesson.ts'
import { cleanAdvice, isMasking } from './safety.ts'
import { oneLine, unique } from './text.ts'
import { Timeline } from './timeline.ts'

/** How many already distilled steps `distill` needs before the new ones. */
export const WINDOW_STEPS = 2 * REACH_STEPS

export interface DistillOptions {
  /** The index of the first step that has not been distilled yet. */
  from: number
  isDestructive?: IsDestructive
  /** The project's folder. With it, advice names paths relative to the project. */
  root?: string
}

const MAX_EVIDENCE_CHARS = 200

/** The lessons of the failures that were resolved at `from` or later, in the order of their failures. */
export function distill(steps: Step[], { from, isDestructive, root }: DistillOptions): Finding[] {
  const timeline = new Timeline(steps, root)
  const findings = new Map<string, Finding>()
  for (let at = Math.max(from - REACH_STEPS, 0); at < steps.length; at++) {
    for (const symptom of timeline.call(at)?.symptoms ?? []) {
      const finding = findingOf(failureOf(timeline, at, symptom), isDestructive)
      if (finding && finding.resolvedAt >= from) findings.set(`${finding.resolvedAt} ${symptom.signature}`, finding)
    }
  }
  return [...findings.values()]
}

function findingOf(failure: Failure, isDestructive?: IsDestructive): Finding | undefined {
  const generic = genericFinding(failure)
  if (generic || failure.call.kind !== 'shell') return generic
  for (const episode of episodesOf(failure)) {
    if (!episode.passed) continue
    if (isMasking(failure.timeline.call(episode.retryAt)!.command!)) continue
    const hint = hintOf(episode)
    const told = hint === undefined ? undefined : toldRemedy(episode, hint)
    const remedy = told ?? guessedRemedy(episode)
    if (remedy) return isFit(remedy, isDestructive) ? describe(failure, remedy, told && hint) : undefined
    if (episode.isBlamed) return undefined
  }
  return undefined
}

function toldRemedy(episode: Episode, hint: string): Remedy | undefined {
  const remedies = [changedCommand(episode, true), setupSteps(episode), configEdit(episode, hint)]
  const remedy = remedies.find((one) => one && follows(hint, one))
  return remedy ? { ...remedy, confidence: 'sure', weight: 1 } : quotedHint(episode, hint)
}

function guessedRemedy(episode: Episode): Remedy | undefined {
  if (curingEdits(episode).length) return undefined
  return changedCommand(episode) ?? configEdit(episode) ?? setupSteps(episode)
}

function genericFinding({ timeline, at, call, symptom }: Failure): Finding | undefined {
  const lesson = genericLesson(symptom)
  if (!lesson) return undefined
  for (let next = at + 1; next <= at + REACH_STEPS; next++) {
    const later = timeline.call(next)
    if (hasSymptom(later, symptom)) return undefined
    if (later?.outcome !== 'success' || later.kind !== call.kind) continue
    const evidence = { failed: summary(call), fixed: [summary(later)] }
    return {
      lesson: { ...lesson, calls: unique([...lesson.calls, fingerprint(call)]) },
      failedAt: at,
      resolvedAt: next,
      evidence,
    }
  }
  return undefined
}

function isFit({ advice, adviceZh }: Remedy, isDestructive?: IsDestructive): boolean {
  return (
    Math.max(advice.length, adviceZh.length) <= MAX_ADVICE_CHARS && !('refusal' in cleanAdvice(advice, isDestructive))
  )
}

function describe({ timeline, at, call, symptom }: Failure, remedy: Remedy, hint?: string): Finding {
  const { advice, adviceZh, fix, confidence, weight, steps, coversNear } = remedy
  const resolvedAt = steps.at(-1)!
  const trigger = fingerprint(call)
  return {
    lesson: {
      origin: hint ? 'hint' : 'episode',
      trigger,
      symptom: symptom.line,
      signatures: [symptom.signature, ...(coversNear ? symptom.near : [])],
      calls: unique([trigger, fingerprint(timeline.call(resolvedAt)!)]),
      advice: timeline.relative(advice),
      adviceZh: timeline.relative(adviceZh),
      fix,
      confidence,
      weight,
    },
    failedAt: at,
    resolvedAt,
    evidence: {
      failed: summary(call),
      fixed: unique(steps).map((step) => summary(timeline.call(step)!)),
      ...(hint && { hint }),
    },
  }
}

function summary({ command, tool, path }: Call): string {
  return clip(oneLine(command ?? `${tool} ${path ?? ''}`), MAX_EVIDENCE_CHARS)
}
