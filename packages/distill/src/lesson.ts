import type { Call } from '@immune/sense'

/** What happened in a session. Prompts are a person's only, and already redacted. */
export type Step = { type: 'prompt'; text: string } | { type: 'call'; call: Call }

export type FixKind =
  | 'command'
  | 'setup'
  | 'config'
  | 'convention'
  | 'suppression'
  | 'spelling'
  | 'script'
  | 'path'
  | 'argument'
  | 'quote'
  | 'generic'

/** A fix as data. Advice written by hand or imported has only a key. */
export interface Fix {
  /** Equal for the same fix, whatever that day's details. */
  key: string
  kind?: FixKind
  /** What to use: programs, flags and variables; or set-up commands; or a config file and its setting. */
  uses?: string[]
  /** The key of a fix whose advice this one's repeats and adds to. */
  extends?: string
  /** What to stop using. */
  avoids?: string[]
}

/**
 * `sure` is recallable now. `weak` waits unseen until a second session hits the signature.
 * `repeated` waits until a second session shows the same fix.
 */
export type Confidence = 'sure' | 'weak' | 'repeated'

/** One imperative sentence on one line, in each language. */
export interface Advice {
  advice: string
  adviceZh: string
}

export function say(advice: string, adviceZh: string): Advice {
  return { advice, adviceZh }
}

export interface Lesson extends Advice {
  origin: 'episode' | 'hint' | 'generic'
  /** The failing call's fingerprint. */
  trigger: string
  /** The error line. It is output, so it is only ever quoted as data. */
  symptom: string
  /** What it answers: the exact signature, then the near ones that the fix covers too. */
  signatures: string[]
  /** Fingerprints of the same kind of call, in its failing and its fixed form. */
  calls: string[]
  fix: Fix
  confidence: Confidence
  /** From 0 to 1, how much it deserves a place in the brief. 0 keeps it out. */
  weight: number
}

export interface Finding {
  lesson: Lesson
  /** Indexes into the steps. */
  failedAt: number
  resolvedAt: number
  /** Short descriptions of what the agent did, and what the person said. */
  evidence: { failed: string; fixed: string[]; hint?: string }
}

/** What one kind of fix makes of a failure. */
export interface Remedy extends Advice, Pick<Lesson, 'fix' | 'confidence' | 'weight'> {
  /** The steps that made the fix. The last one shows that it worked. */
  steps: number[]
  /** The person's words, when it is what they asked for. */
  hint?: string
  /** What else it answers: the same error about a sibling of the missing thing, or about anything. */
  reach: 'exact' | 'siblings' | 'wording'
}

/** The guard's check, handed in because this package does not depend on the guard. */
export type IsDestructive = (command: string) => boolean

export const MAX_ADVICE_CHARS = 240
