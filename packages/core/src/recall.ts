import type { Symptom } from '@immune/sense'
import { SHARED, type Antibody, type Moment, type Store } from '@immune/store'
import { BRIEF_CANDIDATES, chooseBrief } from './brief.ts'
import { CUE_PREFIX, cuesIn } from './cues.ts'
import { burialKey } from './lifecycle.ts'
import { foreseenRefusals, isRelevant, queryOf } from './relevance.ts'

export interface Recalled {
  antibody: Antibody
  moment: Moment
  reason: string
}

/** Whose memory is read. `project` is undefined for a folder that has taught nothing yet. */
export interface Scope {
  store: Store
  project: number | undefined
  session: string
  library: boolean
}

const MAX_PROMPT_CHARS = 4000
const PROMPT_LINES = 3
const PROMPT_CANDIDATES = 16

/** In how many of a project's sessions a generic antibody's refusal came up. */
function sessionsMet(store: Store, project: number, { origin, signatures }: Antibody): number {
  if (origin !== 'generic') return 0
  return Math.max(0, ...signatures.map((one) => store.errors.find(project, one)?.sessions ?? 0))
}

export function recallBrief({ store, project, library }: Scope): Recalled[] {
  if (project === undefined) return []
  const antibodies = [
    ...store.antibodies.topRanked(project, BRIEF_CANDIDATES),
    ...(library ? store.antibodies.generic() : []),
  ]
  const candidates = antibodies.map((antibody) => ({ antibody, sessionsHere: sessionsMet(store, project, antibody) }))
  return chooseBrief(candidates, store.projects.get(project)!.sessions).map((antibody) => ({
    antibody,
    moment: 'brief',
    reason: "among the project's likeliest pitfalls",
  }))
}

/** A refusal's words say nothing of the task, so it is recalled by the kind of work that the prompt asks for. */
function recallRefusals(store: Store, project: number, library: boolean, prompt: string): Recalled[] {
  return foreseenRefusals(prompt)
    .flatMap((signature) => store.antibodies.answering(library ? SHARED : project, [signature]))
    .filter((antibody) => antibody.status === 'active' && sessionsMet(store, project, antibody) > 0)
    .map((antibody) => ({ antibody, moment: 'prompt', reason: 'the prompt asks for work that has met this refusal' }))
}

export function recallForPrompt({ store, project, library }: Scope, text: string, inContext: string[]): Recalled[] {
  if (project === undefined) return []
  const prompt = text.slice(0, MAX_PROMPT_CHARS)
  const query = queryOf(prompt, store.projects.get(project)?.name ?? '')
  const { matches, total } = store.index.similar(project, query.terms)
  const recalled: Recalled[] = []
  const standouts = matches.filter(({ score }) => score >= matches[0]!.score / 2).slice(0, PROMPT_CANDIDATES)
  for (const match of standouts) {
    const antibody = store.antibodies.get(match.antibody)
    if (antibody?.status !== 'active' || antibody.origin === 'generic' || inContext.includes(antibody.id)) continue
    if (!isRelevant(query, match, antibody, total)) continue
    const words = match.shared.slice(0, 6).map(({ term }) => term)
    recalled.push({ antibody, moment: 'prompt', reason: `the prompt shares: ${words.join(', ')}` })
    if (recalled.length === PROMPT_LINES) break
  }
  const refusals = recallRefusals(store, project, library, prompt).filter(
    ({ antibody }) => !inContext.includes(antibody.id),
  )
  return [...recalled, ...refusals].slice(0, PROMPT_LINES)
}

/** Weak evidence is believed once a second session meets the same failure. */
function canAnswer(antibody: Antibody, session: string): boolean {
  if (antibody.status !== 'candidate') return antibody.status === 'active'
  return antibody.confidence === 'weak' && !antibody.risk && antibody.taughtIn !== session
}

/** The antibody for one error: the project's own, by its closest signature, or else the library's. */
export function answerTo({ store, project, session, library }: Scope, symptom: Symptom): Antibody | undefined {
  const signatures = [symptom.signature, ...symptom.near]
  const distance = (antibody: Antibody): number => signatures.findIndex((one) => antibody.signatures.includes(one))
  const best = (antibodies: Antibody[]): Antibody | undefined =>
    antibodies
      .filter((antibody) => canAnswer(antibody, session))
      .sort((a, b) => distance(a) - distance(b) || b.learnedAt - a.learnedAt || b.n - a.n)[0]
  const own = project === undefined ? [] : store.antibodies.answering(project, signatures)
  // What this project has turned down does not come back by way of the library.
  if (best(own) || !library || own.some(({ status }) => status === 'retired')) return best(own)
  const shared = best(store.antibodies.answering(SHARED, signatures))
  return shared && project !== undefined && store.antibodies.isBuried(project, burialKey(shared)) ? undefined : shared
}

/** The project's antibodies whose cue a failed call's output holds, newest first. */
export function cuedBy({ store, project }: Scope, output: string): Antibody[] {
  if (project === undefined) return []
  const cues = store.antibodies.signaturesFrom(project, CUE_PREFIX)
  if (!cues.length) return []
  return store.antibodies
    .answering(project, cuesIn(output, cues))
    .filter(({ status }) => status === 'active')
    .sort((a, b) => b.learnedAt - a.learnedAt || b.n - a.n)
}

/** What a person tied to this output comes first. */
export function recallForFailure(scope: Scope, symptoms: Symptom[], cued: Antibody[], answered: string[]): Recalled[] {
  const recalled = new Map<string, Recalled>()
  for (const antibody of cued.filter(({ id }) => !answered.includes(id))) {
    recalled.set(antibody.id, { antibody, moment: 'failure', reason: 'the output holds its text' })
  }
  for (const symptom of symptoms) {
    // Texts that differ only in a number share a signature, and the one that was printed is the answer.
    if (cued.some(({ signatures }) => signatures.includes(symptom.signature))) continue
    const antibody = answerTo(scope, symptom)
    if (!antibody || answered.includes(antibody.id) || recalled.has(antibody.id)) continue
    const reason = `its failure came up${antibody.project === SHARED ? ' (shared library)' : ''}`
    recalled.set(antibody.id, { antibody, moment: 'failure', reason })
  }
  return [...recalled.values()]
}
