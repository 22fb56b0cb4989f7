import { type Call, clip, fingerprint, type Symptom } from '@immune/sense'
import { callsAfter, type Failure, failureOf, REACH_STEPS } from './failure.ts'
import { genericLesson } from './generic.ts'
import { type Finding, type IsDestructive, type Lesson, MAX_ADVICE_CHARS, type Remedy, type Step } from './lesson.ts'
import { remediesOf } from './remedy.ts'
import { cleanAdvice } from './safety.ts'
import { oneLine, unique } from './text.ts'
import { MEMORY_STEPS, Timeline } from './timeline.ts'

/** How many already distilled steps `distill` needs before the new ones. */
export const WINDOW_STEPS = REACH_STEPS + MEMORY_STEPS

export interface DistillOptions {
  /** The index of the first step that has not been distilled yet. */
  from: number
  isDestructive?: IsDestructive
  /** The project's folder. With it, advice names paths relative to the project. */
  root?: string
}

const MAX_EVIDENCE_CHARS = 200

/** The lessons of the failures that were resolved at `from` or later, in the order in which they were. */
export function distill(steps: Step[], { from, isDestructive, root }: DistillOptions): Finding[] {
  const timeline = new Timeline(steps, root)
  const findings = new Map<string, Finding>()
  for (let at = Math.max(from - REACH_STEPS, 0); at < steps.length; at++) {
    const symptoms = timeline.call(at)?.symptoms ?? []
    if (!symptoms.length || isOver(timeline, at, from)) continue
    for (const symptom of symptoms) {
      for (const finding of findingsOf(failureOf(timeline, at, symptom), isDestructive)) {
        if (finding.resolvedAt < from || !isSayable(finding.lesson, isDestructive)) continue
        // One fix often answers several errors.
        const key = `${finding.resolvedAt} ${finding.lesson.fix.key}`
        findings.set(key, joined(findings.get(key), finding))
      }
    }
  }
  return [...findings.values()].sort((a, b) => a.resolvedAt - b.resolvedAt)
}

/** The first of two findings with one fix speaks for both, unless only the second is sure. */
function joined(first: Finding | undefined, second: Finding): Finding {
  if (!first) return second
  const isSure = ({ lesson }: Finding): boolean => lesson.confidence === 'sure'
  const [main, other] = isSure(second) && !isSure(first) ? [second, first] : [first, second]
  return {
    ...main,
    lesson: { ...main.lesson, signatures: unique([...main.lesson.signatures, ...other.lesson.signatures]) },
  }
}

/** Whether the very call that failed went through before `from`, so that nothing later can be its fix. */
function isOver(timeline: Timeline, at: number, from: number): boolean {
  const { tool, command, path } = timeline.call(at)!
  for (let next = at + 1; next < from; next++) {
    const later = timeline.call(next)
    if (later?.outcome === 'success' && later.tool === tool && later.command === command && later.path === path)
      return true
  }
  return false
}

function isSayable({ origin, advice, adviceZh }: Lesson, isDestructive?: IsDestructive): boolean {
  if (origin === 'generic') return true
  return (
    Math.max(advice.length, adviceZh.length) <= MAX_ADVICE_CHARS && !('refusal' in cleanAdvice(advice, isDestructive))
  )
}

function findingsOf(failure: Failure, isDestructive?: IsDestructive): Finding[] {
  const generic = genericLesson(failure.symptom)
  if (generic) return genericFinding(failure, generic)
  return remediesOf(failure, isDestructive).map((remedy) => findingOf(failure, remedy))
}

/** A host's refusal is resolved when the agent next gets a call of that sort through. */
function genericFinding(failure: Failure, lesson: Lesson): Finding[] {
  const { at, call } = failure
  const isSameSort = ({ kind }: Call): boolean =>
    kind === call.kind ||
    (call.kind === 'read' ? kind === 'search' || kind === 'shell' : kind === 'edit' || kind === 'write')
  const [resolvedAt, later] = callsAfter(failure).find(([, one]) => one.outcome === 'success' && isSameSort(one)) ?? []
  if (!later || resolvedAt === undefined) return []
  const calls = unique([...lesson.calls, fingerprint(call)])
  return [
    {
      lesson: { ...lesson, calls },
      failedAt: at,
      resolvedAt,
      evidence: { failed: summary(call), fixed: [summary(later)] },
    },
  ]
}

function findingOf({ timeline, at, call, symptom }: Failure, remedy: Remedy): Finding {
  const { advice, adviceZh, fix, confidence, weight, steps, reach, hint } = remedy
  const resolvedAt = steps.at(-1)!
  const trigger = fingerprint(call)
  return {
    lesson: {
      origin: hint ? 'hint' : 'episode',
      trigger,
      symptom: symptom.line,
      signatures: [symptom.signature, ...nearSignatures(symptom, reach)],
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

/** Where an error names a missing thing, its loosest signature is the bare wording, which any missing thing shares. */
function nearSignatures({ near, subject }: Symptom, reach: Remedy['reach']): string[] {
  if (reach === 'siblings') return subject ? near.slice(0, -1) : near.slice(0, 1)
  return reach === 'wording' ? near : []
}

function summary({ command, tool, path }: Call): string {
  return clip(oneLine((command ?? `${tool} ${path ?? ''}`).slice(0, 10 * MAX_EVIDENCE_CHARS)), MAX_EVIDENCE_CHARS)
}
