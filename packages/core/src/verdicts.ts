import { isFollowed, type Finding } from '@immune/distill'
import { fingerprints, type Call } from '@immune/sense'
import type { Antibody, Trial } from '@immune/store'
import type { StoredStep } from './session.ts'
import { statesFix } from './written.ts'

/** What happened in a session since its trials were last judged. */
export interface Stretch {
  steps: StoredStep[]
  /** The index of the first new step. */
  from: number
  findings: Finding[]
  /** Whether a signature is part of the environment rather than any one lesson's business. */
  isNoise: (signature: string) => boolean
}

export const MAX_STRIKES = 3
/** A signature that this many retros cite is environment noise. */
export const NOISE_RETROS = 4

const knownFingerprints = new WeakMap<Call, string[]>()

function isSameKind(antibody: Antibody, call: Call): boolean {
  // Spares most turns loading the shell parser.
  const line = call.command?.toLowerCase()
  if (line && !antibody.calls.some((one) => line.includes(one.split(' ')[0]!.toLowerCase()))) return false
  return knownFingerprints.getOrInsertComputed(call, fingerprints).some((one) => antibody.calls.includes(one))
}

function isOwnFailure(
  antibody: Antibody,
  { call, cued }: StoredStep & { type: 'call' },
  { isNoise }: Stretch,
): boolean {
  if (cued?.includes(antibody.id)) return !call.symptoms.every(({ signature }) => isNoise(signature))
  return call.symptoms.some(
    ({ bare, signature, near }) =>
      !bare && [signature, ...near].some((one) => antibody.signatures.includes(one)) && !isNoise(signature),
  )
}

/** A trial after a stretch of its session. Only calls made after the model could have read the advice count. */
export function judgeTrial(trial: Trial, antibody: Antibody, stretch: Stretch): Trial {
  const { steps, from, findings } = stretch
  const { fix } = antibody
  let { verdict } = trial
  let wasFollowedInVain = false
  let wasFollowedToSuccess = false
  for (let at = from; at < steps.length; at++) {
    const step = steps[at]!
    if (step.type !== 'call' || step.seq <= trial.seq || step.unread?.includes(antibody.id)) continue
    if (isOwnFailure(antibody, step, stretch)) {
      verdict = 'failed'
      wasFollowedInVain ||= fix !== null && isFollowed(fix, steps, at)
    } else if (verdict !== 'held' && step.call.outcome === 'success' && isSameKind(antibody, step.call)) {
      if (verdict === 'untested') verdict = 'held'
      else wasFollowedToSuccess ||= fix !== null && isFollowed(fix, steps, at)
    }
  }
  if (verdict !== 'failed') return { ...trial, verdict }
  const fixes = findings.filter(({ lesson }) => lesson.signatures.some((one) => antibody.signatures.includes(one)))
  const isSameFix = fixes.some(({ lesson }) =>
    fix ? lesson.fix.key === fix.key || lesson.advice === antibody.advice : statesFix(antibody.advice, lesson),
  )
  if (isSameFix || (wasFollowedToSuccess && !wasFollowedInVain)) return { ...trial, verdict, blame: 'ignored' }
  // A guess does not count against what was seen clearly.
  const hasRival = fixes.some(({ lesson }) => lesson.confidence === 'sure' || antibody.confidence !== 'sure')
  // The curated table is not up for a vote, nor are a person's words that no episode has been matched to.
  const isExempt = antibody.origin === 'generic' || (antibody.origin === 'person' && !fix)
  const isStrike = !isExempt && (wasFollowedInVain || hasRival)
  return { ...trial, verdict, blame: isStrike ? 'strike' : '' }
}

/** The antibody's counts once one of its trials has moved on. A session counts once, as held or as failed. */
export function recount(antibody: Antibody, before: Trial, after: Trial): Antibody {
  const change = (verdict: string): number => Number(after.verdict === verdict) - Number(before.verdict === verdict)
  return {
    ...antibody,
    verdict: after.verdict,
    held: antibody.held + change('held'),
    failed: antibody.failed + change('failed'),
    ignored: antibody.ignored + Number(after.blame === 'ignored'),
    strikes: antibody.strikes + Number(after.blame === 'strike'),
  }
}
