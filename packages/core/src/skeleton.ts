import { hash } from '@immune/sense'
import type { Session, Store } from '@immune/store'

/** What a turn has done so far. */
export interface TurnWork {
  prompt: string
  files: Set<string>
}

const LISTED_FILES = 8

/** Keeps a trace of a turn that changed files and wrote no retro. It has no lesson, so it is never recalled. */
export function leaveSkeleton(store: Store, session: Session, { prompt, files }: TurnWork): void {
  const { n, project, turn, lastAt } = session
  if (!files.size || store.retros.isWritten(n, turn)) return
  const more = files.size > LISTED_FILES ? ` and ${files.size - LISTED_FILES} more` : ''
  const retro = {
    id: hash(`${session.id} ${turn}`),
    title: prompt || session.title,
    done: `Changed ${[...files].slice(0, LISTED_FILES).join(', ')}${more}.`,
    project,
    session: n,
    turn,
    at: lastAt,
    skeleton: true,
    cause: '',
    fix: '',
    lesson: '',
    essence: '',
    tags: [],
    antibody: '',
  }
  store.retros.add(
    retro,
    store.errors.since(n, turn).map((error) => error.n),
  )
}
