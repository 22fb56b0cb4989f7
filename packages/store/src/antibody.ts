/** `candidate` waits unseen for more evidence, and `pending` for a person's approval. */
export type Status = 'candidate' | 'pending' | 'active' | 'retired'
export type Origin = 'episode' | 'hint' | 'generic' | 'model' | 'retro' | 'person'
export type Verdict = 'held' | 'failed' | 'untested'
export type Moment = 'brief' | 'prompt' | 'failure'
export type RetiredFor = '' | 'person' | 'unused' | 'strikes' | 'replaced' | 'rejected'

/** A stored lesson. Empty text means "none". */
export interface Antibody {
  /** The row's number; 0 until it is saved. People see `id`. */
  n: number
  id: string
  /** A project's number, or SHARED. */
  project: number
  status: Status
  origin: Origin
  trigger: string
  symptom: string
  advice: string
  adviceZh: string
  /** The errors that it answers. Hand-written advice may also have texts to look for, which the engine calls cues. */
  signatures: string[]
  /** Fingerprints of the calls that it is about. */
  calls: string[]
  /** The distiller's account of the fix; null for advice that someone wrote. */
  fix: { key: string } | null
  confidence: 'sure' | 'weak' | 'repeated'
  /** How much it deserves a place in the brief, from 0 to 1, and its resulting order there. */
  weight: number
  rank: number
  /** Why it needs a person's approval. */
  risk: string
  imported: boolean
  /** The session that first taught it. */
  taughtIn: string
  retiredFor: RetiredFor
  replacedBy: string
  /** For a library entry, the project's antibody that it was promoted from. */
  copiedFrom: string
  /** The latest verdict. */
  verdict: Verdict
  /** Sessions that showed this fix. */
  sessions: number
  /** The project's session count when its failure was last met. */
  lastOrdinal: number
  /** Sessions that met its failure after it was learned. */
  matches: number
  shown: number
  chars: number
  held: number
  failed: number
  /** Recurrences that its own fix resolved: right, but ignored. */
  ignored: number
  strikes: number
  createdAt: number
  /** When its newest evidence happened. */
  learnedAt: number
}

/** An antibody with nothing learned and nothing counted. */
export const BLANK_ANTIBODY: Antibody = {
  n: 0,
  id: '',
  project: 0,
  status: 'active',
  origin: 'person',
  trigger: '',
  symptom: '',
  advice: '',
  adviceZh: '',
  signatures: [],
  calls: [],
  fix: null,
  confidence: 'sure',
  weight: 1,
  rank: 0,
  risk: '',
  imported: false,
  taughtIn: '',
  retiredFor: '',
  replacedBy: '',
  copiedFrom: '',
  verdict: 'untested',
  sessions: 0,
  lastOrdinal: 0,
  matches: 0,
  shown: 0,
  chars: 0,
  held: 0,
  failed: 0,
  ignored: 0,
  strikes: 0,
  createdAt: 0,
  learnedAt: 0,
}
