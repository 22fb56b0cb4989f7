import type { Outcome } from '@immune/sense'
import type { Moment, Trial } from '@immune/store'

export interface Shown {
  id: string
  moment: Moment
  /** As it stands in `context`. */
  advice: string
  signatures: string[]
  reason: string
}

export interface Learned {
  id: string
  advice: string
}

/** What happened to antibodies when waiting events were taken in. */
export interface Changes {
  /** Those that became recallable. */
  learned: Learned[]
  /** Those that were struck out or replaced. */
  retired: Learned[]
  verdicts: (Learned & Pick<Trial, 'verdict' | 'blame'>)[]
}

/** The engine's answer to one event. */
export interface Decision extends Changes {
  outcome?: Outcome
  signatures?: string[]
  shown: Shown[]
  /** The memory block to put before the model; empty when there is nothing to say. */
  context: string
  /** A silence or loop reminder to put before the model. */
  reminder?: string
  /** The agent is in a loop, and the turn should end. */
  stop?: true
  /** With `carryInstructions`: the person's rules and the retro prompt, when the model does not have them. */
  instructions?: string
  /** Why memory did not work for this event. The session goes on without it. */
  problem?: string
}

export function noChanges(): Changes {
  return { learned: [], retired: [], verdicts: [] }
}

export function emptyDecision(): Decision {
  return { shown: [], context: '', ...noChanges() }
}
