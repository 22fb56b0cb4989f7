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
  briefed?: boolean
  /** Antibodies that are in the model's context. */
  inContext: string[]
  /** Antibodies that have been shown on a failure. */
  answered: string[]
}

export interface ShownEntry {
  id: string
  moment: Moment
  reason: string
  chars: number
}

/** What waits in the spool. Everything in it is already redacted. */
export type Entry = { at: number } & (
  | { type: 'prompt'; text: string; byPerson: boolean }
  | { type: 'call'; call: Call; id?: string }
  | { type: 'shown'; shown: ShownEntry[]; chars: number }
  | { type: 'error'; kind: ErrorEvent['kind']; name: string; message: string }
  | { type: 'stop' }
)

/** A step as the store keeps it until it has been distilled. */
export type StoredStep = { seq: number; turn: number; at: number } & (
  { type: 'prompt'; text: string } | { type: 'call'; call: Call; id?: string }
)
