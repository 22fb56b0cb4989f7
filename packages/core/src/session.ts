import type { Watch } from '@immune/guard'
import type { Call, ErrorEvent } from '@immune/sense'
import type { Moment, Place } from '@immune/store'

/** What a session remembers between hook processes. It holds ids and hashes, never a session's text. */
export interface SessionState {
  id: string
  host: string
  cwd: string
  place: Place
  /** Only a trace states it; a live session's branch is read when it is needed. */
  branch?: string
  paused?: boolean
  /** As it was at the last prompt, since tool calls do not open the store. */
  isProjectPaused?: boolean
  briefed?: boolean
  /** Antibodies that are in the model's context. */
  inContext: string[]
  /** Antibodies that have been shown on a failure. */
  answered: string[]
  /** Antibodies shown on a failure that the model has not been sent yet, and when that was. */
  unread?: { ids: string[]; at?: number }
  /** The host sends `step` events. */
  seesSteps?: boolean
  /** The step under way, and the steps before it, for the silence and loop reminders. */
  step?: { said: boolean; calls: string[] }
  watch?: Watch
  /** A loop was stopped on a host that cannot end a turn. */
  stopped?: boolean
  /** The instructions that the model has been given; texts by their hash. */
  given?: { rules: string; retro: boolean; problem?: string }
}

export interface ShownEntry {
  id: string
  moment: Moment
  reason: string
  chars: number
}

interface CallEntry {
  type: 'call'
  call: Call
  id?: string
  /** Antibodies that had been shown but not yet read when the call was made. */
  unread?: string[]
  /** Antibodies whose cue the failed call's whole output held. Only an excerpt of that is kept. */
  cued?: string[]
}

/** What waits in the spool. Everything in it is already redacted. */
export type Entry = { at: number } & (
  | { type: 'prompt'; text: string; byPerson: boolean }
  | CallEntry
  | { type: 'shown'; shown: ShownEntry[]; chars: number }
  | { type: 'error'; kind: ErrorEvent['kind']; name: string; message: string }
  | { type: 'stop' }
)

/** A step as the store keeps it until it has been distilled. */
export type StoredStep = { seq: number; turn: number; at: number } & ({ type: 'prompt'; text: string } | CallEntry)
