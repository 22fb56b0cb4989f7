import type { Antibody } from '@immune/store'

/** An antibody loses half of its claim on the brief in this many sessions without its failure. */
const HALF_LIFE_SESSIONS = 40
const BRIEF_CHARS = 700
const BRIEF_LINES = 8
/** A host's own refusal explains itself, so it is briefed only once the project has met it in this many sessions. */
const GENERIC_SESSIONS = 4
const GENERIC_LINES = 2

/** How many of the best-ranked antibodies `chooseBrief` is given. */
export const BRIEF_CANDIDATES = 40

export interface BriefCandidate {
  antibody: Antibody
  /** For a generic antibody, the number of this project's sessions that met its failure. */
  sessionsHere: number
}

/**
 * An antibody's order in the brief. Age is a growing bonus for the recent rather than a decay of the old,
 * so a stored rank never goes stale. Being shown is not part of it.
 */
export function rankOf(antibody: Antibody): number {
  const hits = Math.max(1, antibody.sessions, antibody.matches + 1) + 2 * antibody.ignored
  const worth = (Math.max(antibody.weight, 0.001) * hits) / (1 + antibody.strikes) / (60 + antibody.advice.length)
  return Math.log2(worth) + antibody.lastOrdinal / HALF_LIFE_SESSIONS
}

/** The few antibodies most likely to matter in a new session. Right ones that were ignored come first. */
export function chooseBrief(candidates: BriefCandidate[]): Antibody[] {
  const own = candidates
    .map(({ antibody }) => antibody)
    .filter(({ origin, weight }) => origin !== 'generic' && weight > 0)
    .sort((a, b) => Number(b.ignored > 0) - Number(a.ignored > 0) || b.rank - a.rank)
  const generic = candidates
    .filter(({ antibody, sessionsHere }) => antibody.origin === 'generic' && sessionsHere >= GENERIC_SESSIONS)
    .sort((a, b) => b.sessionsHere - a.sessionsHere)
    .slice(0, GENERIC_LINES)
    .map(({ antibody }) => antibody)
  let chars = 0
  return [...own, ...generic].filter(({ advice }) => (chars += advice.length) <= BRIEF_CHARS).slice(0, BRIEF_LINES)
}
