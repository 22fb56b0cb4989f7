import { editsOf, hash, type Call } from '@immune/sense'
import type { Session, Store } from '@immune/store'
import type { StoredStep } from './session.ts'

/** What a turn has done so far. */
export interface TurnWork {
  title: string
  files: Set<string>
}

const TITLE_CHARS = 80
const LISTED_FILES = 8
/** Spares most commands a parse. */
const MAY_EDIT = /<<|\b(?:sed|tee|apply_patch)\b/

export function newWork(prompt: string): TurnWork {
  return { title: prompt.replace(/\s+/g, ' ').trim().slice(0, TITLE_CHARS), files: new Set() }
}

export function noteCall(work: TurnWork, call: Call): void {
  if (call.outcome !== 'success' || (call.command !== undefined && !MAY_EDIT.test(call.command))) return
  for (const { path } of editsOf(call)) work.files.add(path)
}

/** For a turn whose first part was taken in earlier, as happens while a dashboard is open. */
export function workSoFar(store: Store, session: Session): TurnWork {
  const steps = store.sessions.stepsAfter<StoredStep>(session.n, 0).filter(({ turn }) => turn === session.turn)
  const work = newWork(steps[0]?.type === 'prompt' ? steps[0].text : session.title)
  for (const step of steps) if (step.type === 'call') noteCall(work, step.call)
  return work
}

/** Keeps a trace of a turn that changed files and wrote no retro. It has no lesson, so it is never recalled. */
export function leaveSkeleton(store: Store, session: Session, { title, files }: TurnWork): void {
  const { n, project, turn, lastAt } = session
  if (!files.size || store.retros.isWritten(n, turn)) return
  const more = files.size > LISTED_FILES ? ` and ${files.size - LISTED_FILES} more` : ''
  const done = `Changed ${[...files].slice(0, LISTED_FILES).join(', ')}${more}.`
  const unwritten = { skeleton: true, cause: '', fix: '', lesson: '', essence: '', tags: [], antibody: '' }
  store.retros.add(
    { ...unwritten, id: hash(`${session.id} ${turn}`), project, session: n, turn, at: lastAt, title, done },
    store.errors.since(n, turn).map((error) => error.n),
  )
}
