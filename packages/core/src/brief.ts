import type { Antibody } from '@immune/store'

/** An antibody loses half of its claim on the brief in this many sessions without its failure. */
const HALF_LIFE_SESSIONS = 30
const ONE_OFF_SESSIONS = 20
const BRIEF_CHARS = 620
const BRIEF_LINES = 8
/** What a line costs beyond its advice, in the reader's attention. It keeps terse trivia from winning on length. */
const LINE_COST_CHARS = 100
/** An antibody that ranks this many halvings below the best is left out even when there is room. */
const RANK_SPREAD = 4
/** A host's own refusal explains itself, so it is briefed only once the project has met it in this many sessions. */
const GENERIC_SESSIONS = 3
const GENERIC_LINES = 2

/** How many of the best-ranked antibodies `chooseBrief` is given. */
export const BRIEF_CANDIDATES = 40

export interface BriefCandidate {
  antibody: Antibody
  /** For a generic antibody, the number of this project's sessions that met its failure. */
  sessionsHere: number
}

/**
 * An antibody's order in the brief: the failures that it can be expected to prevent, for its length. Age is a
 * growing bonus for the recent rather than a decay of the old, so a stored rank never goes stale. Being shown is not
 * part of it. Holding counts a little, since advice that works stops meeting its failure.
 */
export function rankOf(antibody: Antibody): number {
  const { sessions, matches, ignored, held, strikes, weight, advice, lastOrdinal } = antibody
  const hits = Math.max(1, sessions, matches + 1) + 2 * ignored + Math.log2(1 + held) / 2
  const worth = (Math.max(weight, 0.001) * hits) / (1 + strikes) / (LINE_COST_CHARS + advice.length)
  return Math.log2(worth) + lastOrdinal / HALF_LIFE_SESSIONS
}

/** A lesson drawn from one failure that has neither come back nor been seen to help. It still answers that failure. */
function isStaleOneOff({ origin, sessions, matches, held, lastOrdinal }: Antibody, ordinal: number): boolean {
  const isGuess = origin === 'episode' || origin === 'model'
  return isGuess && sessions <= 1 && matches + held === 0 && ordinal - lastOrdinal > ONE_OFF_SESSIONS
}

/**
 * The few antibodies most likely to matter in a new session, which is the project's `ordinal`th.
 * Right ones that were ignored come first.
 */
export function chooseBrief(candidates: BriefCandidate[], ordinal: number): Antibody[] {
  const own = candidates
    .map(({ antibody }) => antibody)
    .filter((antibody) => antibody.origin !== 'generic' && antibody.weight > 0 && !isStaleOneOff(antibody, ordinal))
  const latest = Math.max(0, ...own.map(({ lastOrdinal }) => lastOrdinal))
  // A generic antibody's own counts are every project's, so it is ranked by what it has met here.
  const generic = candidates
    .filter(({ antibody, sessionsHere }) => antibody.origin === 'generic' && sessionsHere >= GENERIC_SESSIONS)
    .sort((a, b) => b.sessionsHere - a.sessionsHere)
    .slice(0, GENERIC_LINES)
    .map(({ antibody, sessionsHere }) => ({
      antibody,
      rank: rankOf({ ...antibody, sessions: sessionsHere, matches: 0, ignored: 0, held: 0, lastOrdinal: latest }),
      isUrgent: false,
    }))
  const ranked = [
    ...own.map((antibody) => ({ antibody, rank: antibody.rank, isUrgent: antibody.ignored > 0 })),
    ...generic,
  ]
  const floor = Math.max(...ranked.map(({ rank }) => rank)) - RANK_SPREAD
  const inOrder = ranked
    .filter(({ antibody, rank }) => rank >= floor || antibody.origin === 'person' || antibody.origin === 'hint')
    .sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent) || b.rank - a.rank)

  const chosen: Antibody[] = []
  let chars = 0
  for (const { antibody } of inOrder) {
    if (chosen.length === BRIEF_LINES || chars + antibody.advice.length > BRIEF_CHARS) continue
    // Two fixes for one error would only compete for the agent's attention.
    if (chosen.some(({ signatures }) => signatures.some((one) => antibody.signatures.includes(one)))) continue
    chosen.push(antibody)
    chars += antibody.advice.length
  }
  return chosen
}
