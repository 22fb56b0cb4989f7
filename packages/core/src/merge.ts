import type { Confidence, Fix, Lesson } from '@immune/distill'
import type { Antibody } from '@immune/store'
import { isCue } from './cues.ts'
import { statesFix } from './written.ts'

/** What the store already holds that bears on a new lesson. */
export interface Known {
  /** When the lesson's episode happened. */
  at: number
  /** Antibodies of any status with the same fix or the same advice. */
  sameFix: Antibody[]
  /** The unretired antibody that answers the same signature. */
  sameFailure?: Antibody
  /** Sessions, this one included, in which this fix rather than `sameFailure`'s resolved that failure. */
  rivalSessions: number
  /** Unretired antibodies whose advice this lesson reverses. */
  contradicted: Antibody[]
  /** A person deleted this lesson. */
  isBuried: boolean
}

export type Merge =
  | { action: 'drop' }
  /** Another fix for a known failure: kept as evidence against `antibody`, which stands for now. */
  | { action: 'rival'; antibody: Antibody }
  /** The lesson joins `into`, or becomes a new antibody, and takes over from the others. */
  | { action: 'keep'; into?: Antibody; outvoted?: Antibody; contradicted: Antibody[] }

const MAX_SIGNATURES = 32
const MAX_CALLS = 8
const FIRMNESS: Record<Confidence, number> = { repeated: 0, weak: 1, sure: 2 }
/** How many sessions must show a fix before doubtful evidence is believed. */
const PROVING_SESSIONS = 2
const PERSONS_CHOICE = ['person', 'rejected']

/** Whether `fewer` is a command change that `more` makes too, along with something else. */
function isPartOf(fewer: Fix | null, more: Fix | null): boolean {
  if (fewer?.kind !== 'command' || more?.kind !== 'command') return false
  const [part = [], whole = []] = [fewer.uses, more.uses]
  return part.length > 0 && part.length < whole.length && part.every((text) => whole.includes(text))
}

function outranks(lesson: Lesson, antibody: Antibody, rivalSessions: number): boolean {
  if (antibody.origin === 'person') return false
  if (lesson.origin === 'hint') return true
  if (antibody.origin === 'hint' || antibody.origin === 'retro') return false
  if (lesson.confidence === 'sure' && (antibody.status === 'candidate' || isPartOf(lesson.fix, antibody.fix)))
    return true
  // Sessions vote, and better evidence breaks a tie.
  const isFirmer = FIRMNESS[lesson.confidence] > FIRMNESS[antibody.confidence]
  return rivalSessions + Number(isFirmer) > antibody.sessions
}

export function planMerge(lesson: Lesson, known: Known): Merge {
  const { sameFailure, at } = known
  const sameFix = known.sameFix.find(({ status }) => status !== 'retired')
  const isTurnedDown = !sameFix && known.sameFix.some(({ retiredFor }) => PERSONS_CHOICE.includes(retiredFor))
  // History can be imported after newer lessons were learned.
  const isOutdated = [...known.contradicted, ...(sameFix ? [] : known.sameFix)].some(({ learnedAt }) => learnedAt > at)
  // What a person said stands against a guess.
  const isOverruled =
    lesson.origin !== 'hint' && known.contradicted.some(({ origin }) => origin === 'person' || origin === 'hint')
  if (known.isBuried || isTurnedDown || isOutdated || isOverruled) return { action: 'drop' }

  const contradicted = lesson.confidence === 'sure' ? known.contradicted.filter(({ n }) => n !== sameFix?.n) : []
  if (!sameFailure || sameFailure.n === sameFix?.n || contradicted.some(({ n }) => n === sameFailure.n)) {
    return { action: 'keep', into: sameFix, contradicted }
  }
  // Written advice has no fix to compare. It takes the episode's, if that is what it says.
  if (!sameFailure.fix && statesFix(sameFailure.advice, lesson))
    return { action: 'keep', into: sameFailure, contradicted }
  if (sameFailure.fix && lesson.fix.extends === sameFailure.fix.key) {
    const isProven = known.rivalSessions >= PROVING_SESSIONS
    return isProven ? { action: 'keep', into: sameFailure, contradicted } : { action: 'rival', antibody: sameFailure }
  }
  // The known fix with something added on top is still the known fix.
  if (lesson.origin !== 'hint' && isPartOf(sameFailure.fix, lesson.fix))
    return { action: 'keep', into: sameFailure, contradicted }
  return outranks(lesson, sameFailure, known.rivalSessions)
    ? { action: 'keep', into: sameFix, outvoted: sameFailure, contradicted }
    : { action: 'rival', antibody: sameFailure }
}

/** The antibody once `lesson` has joined it. `sessions` already counts the lesson's own. */
export function joined(antibody: Antibody, lesson: Lesson): Antibody {
  const isBetterWording = lesson.origin === 'hint' && (antibody.origin === 'episode' || antibody.origin === 'model')
  const fix: Fix | null = antibody.fix
  const isExtended = antibody.origin === 'episode' && fix?.kind === 'convention' && lesson.fix.extends === fix.key
  const signatures = [...new Set([...antibody.signatures, ...lesson.signatures])]
  const isProven = lesson.confidence === 'sure' || antibody.sessions >= PROVING_SESSIONS
  return {
    ...antibody,
    ...((isBetterWording || isExtended) && { origin: lesson.origin, advice: lesson.advice, adviceZh: lesson.adviceZh }),
    status: antibody.status === 'candidate' && isProven ? (antibody.risk ? 'pending' : 'active') : antibody.status,
    confidence: isProven ? 'sure' : antibody.confidence,
    fix: isExtended ? { ...lesson.fix, key: fix.key } : (fix ?? lesson.fix),
    signatures: signatures.filter((one, at) => isCue(one) || at >= signatures.length - MAX_SIGNATURES),
    calls: [...new Set([...antibody.calls, ...lesson.calls])].slice(-MAX_CALLS),
    weight: Math.max(antibody.weight, lesson.weight),
  }
}
