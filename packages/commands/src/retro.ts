import {
  burialKey,
  callsIn,
  NOISE_RETROS,
  promote,
  safeLine,
  save,
  statesFix,
  tellingTerms,
  vetAdvice,
} from '@immune/core'
import { hash } from '@immune/sense'
import { BLANK_ANTIBODY, SHARED, type Antibody, type ErrorRecord, type Retro, type Store } from '@immune/store'
import { buryWording } from './manage.ts'
import { isPlaceholder } from './placeholder.ts'
import { wholeSentences } from './sentences.ts'

export type RetroText = Pick<Retro, 'title'> &
  Partial<Pick<Retro, 'done' | 'cause' | 'fix' | 'lesson' | 'essence' | 'tags'>>

/** Where and when a retro was written, and the errors that it is about, the closest first. */
export interface RetroSource extends Pick<Retro, 'project' | 'session' | 'turn' | 'at'> {
  errors: ErrorRecord[]
  imported?: boolean
}

const TITLE_CHARS = 120
const FIELD_CHARS = 420
const ADVICE_CHARS = 240
const ESSENCE_CHARS = 96
const MAX_TAGS = 8
const MAX_LINKS = 3
/** An agent's own word counts for less in the brief than a fix that was seen to work. */
const WEIGHT = { linked: 0.6, unlinked: 0.3 }

function stated(text: string = ''): string {
  const line = safeLine(text, FIELD_CHARS)
  return isPlaceholder(line) ? '' : line
}

function cleaned(given: RetroText): Required<RetroText> {
  const [done, cause, fix] = [given.done, given.cause, given.fix].map((text) => safeLine(text ?? '', FIELD_CHARS)) as [
    string,
    string,
    string,
  ]
  const title = safeLine(given.title, TITLE_CHARS)
  const lesson = stated(given.lesson)
  const gist = stated(given.essence) || lesson || stated(fix) || title
  const essence = wholeSentences(gist, ESSENCE_CHARS) || safeLine(gist, ESSENCE_CHARS)
  const tags = [...new Set((given.tags ?? []).slice(0, MAX_TAGS).map((tag) => safeLine(tag, 32).toLowerCase()))]
  return { title, done, cause, fix, lesson, essence, tags: tags.filter(Boolean) }
}

/** Any task may name the program, so that says nothing of whether a retro is about its error. */
function termsAbout(error: ErrorRecord, known: Antibody[]): string[] {
  const program = tellingTerms(error.name)
  return tellingTerms([error.line, ...known.map(({ advice }) => advice)].join(' ')).filter(
    (term) => !program.includes(term),
  )
}

/** A lesson takes the place of a fix that was seen to work only if it is about that fix. */
function explains(text: Required<RetroText>, error: ErrorRecord, current: Antibody | undefined): boolean {
  if (!current?.fix) return true
  const isOnTopic = termsAbout(error, [current]).some((term) => tellingTerms(text.lesson).includes(term))
  return statesFix(text.lesson, current) || (isOnTopic && statesFix(text.fix, current))
}

/** Which of a task's errors a retro is about: those that share telling words with it, most first. */
export function errorsAbout(store: Store, retro: RetroText, met: ErrorRecord[]): ErrorRecord[] {
  const said = new Set(tellingTerms([retro.title, retro.cause, retro.fix, retro.lesson, retro.essence].join(' ')))
  const detailed = met.filter(({ bare }) => !bare)
  return detailed
    .map((error) => {
      const known = store.antibodies.answering(error.project, [error.signature])
      return { error, shared: termsAbout(error, known).filter((term) => said.has(term)).length }
    })
    .filter(({ shared }) => shared >= Math.min(2, detailed.length))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MAX_LINKS)
    .map(({ error }) => error)
}

/** The error that a retro's lesson should answer: neither environment noise nor a host's own refusal. */
function answerable(store: Store, errors: ErrorRecord[]): ErrorRecord | undefined {
  return errors.find(
    ({ project, signature, bare }) =>
      !bare &&
      store.retros.citing(project, signature) + 1 < NOISE_RETROS &&
      ![SHARED, project].some((scope) =>
        store.antibodies.answering(scope, [signature]).some(({ origin }) => origin === 'generic'),
      ),
  )
}

/** Gives the lesson to recall: as better words for the antibody that already answers its error, or as a new one. */
function joinRecall(store: Store, text: Required<RetroText>, source: RetroSource): Antibody | string {
  // Half a command is worse than no advice.
  const fitting = wholeSentences(text.lesson, ADVICE_CHARS)
  if (!fitting) return `its first sentence is over ${ADVICE_CHARS} characters long`
  const vetted = vetAdvice(fitting)
  if ('refusal' in vetted) return vetted.refusal
  const lesson = { advice: vetted.advice, adviceZh: '', origin: 'retro' as const }
  const { project, at } = source
  const linked = answerable(store, source.errors)
  const same = store.antibodies.withAdvice(project, lesson.advice)
  const answering = linked ? store.antibodies.answering(project, [linked.signature]) : []
  const known = answering.find(({ status }) => status === 'active' || status === 'candidate')
  const [error, current] = linked && explains({ ...text, lesson: fitting }, linked, known) ? [linked, known] : []
  if (same ? same.status === 'retired' : store.antibodies.isBuried(project, burialKey({ ...lesson, fix: null }))) {
    return 'this lesson was retired, reworded or deleted before'
  }
  if (same) return same
  if (current && (current.origin === 'person' || current.origin === 'hint' || current.learnedAt > at)) return current

  const session = store.sessions.get(source.session)
  const base = (!vetted.risk && current) || {
    ...BLANK_ANTIBODY,
    ...(error && { trigger: error.name, symptom: error.line, signatures: [error.signature] }),
    calls: [...new Set([...(error ? [error.name] : []), ...callsIn(lesson.advice)])],
    project,
    sessions: 1,
    createdAt: at,
    taughtIn: session?.id ?? '',
    imported: source.imported ?? false,
    weight: error ? WEIGHT.linked : WEIGHT.unlinked,
    lastOrdinal: session?.ordinal ?? store.projects.get(project)?.sessions ?? 0,
  }
  if (base === current && current.imported) buryWording(store, current)
  const status = vetted.risk ? 'pending' : 'active'
  const antibody = save(store, { ...base, ...lesson, status, risk: vetted.risk, learnedAt: at })
  // This withdraws a library copy of the advice that it replaces: a retro's words never travel.
  promote(store, antibody)
  const evidence = { failed: text.cause || text.title, fixed: [text.fix || text.lesson] }
  const data = { lesson, evidence }
  store.evidence.add({ antibody: antibody.n, session: session?.id ?? '', fixKey: 'retro', turn: source.turn, at, data })
  return antibody
}

/** What became of a lesson that is not recalled as it was written. `joined` is its antibody, or why it has none. */
function noteOn(lesson: string, joined: Antibody | string): string | undefined {
  if (typeof joined === 'string') return `The lesson is not recalled: ${joined}.`
  if (joined.status === 'pending')
    return `The lesson is not recalled: it ${joined.risk}, so it waits for a person's approval.`
  if (lesson.length <= ADVICE_CHARS) return undefined
  return `The lesson is over ${ADVICE_CHARS} characters long, so only this is recalled: ${safeLine(joined.advice)}`
}

/** Stores a written retro; the same one again changes nothing. `note` tells its writer what became of the lesson. */
export function saveRetro(
  store: Store,
  given: RetroText,
  source: RetroSource,
): { retro: Retro; isNew: boolean; note?: string } {
  const text = cleaned(given)
  const { project, session, turn, at } = source
  const id = hash(JSON.stringify([project, session, source.imported ? at : turn, text]))
  return store.write(() => {
    const known = store.retros.find(id)
    if (known) return { retro: known, isNew: false }
    const joined = text.lesson ? joinRecall(store, text, source) : undefined
    const antibody = typeof joined === 'object' ? joined : undefined
    const retro = store.retros.add(
      { id, project, session, turn, at, skeleton: false, ...text, antibody: antibody?.id ?? '' },
      source.errors.map(({ n }) => n),
    )
    if (joined) return { retro, isNew: true, note: noteOn(text.lesson, joined) }
    const note = given.lesson?.trim() ? 'Saved with no lesson, since the one given says that there is none.' : undefined
    return { retro, isNew: true, note }
  })
}
