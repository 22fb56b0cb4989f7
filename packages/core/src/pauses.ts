import { hash } from '@immune/sense'
import { spoolName, type Project, type Store } from '@immune/store'
import type { Runtime } from './runtime.ts'
import type { SessionState } from './session.ts'

/** When memory was paused, and until when if that has ended. The host's own log still holds that work. */
export type Span = [since: number, until?: number]

function keyOf(scope: string): string {
  return `pauses:${hash(scope)}`
}

/** `scope` is a session's id or a project's path. */
export function pausesOf(store: Store, scope: string): Span[] {
  return store.note<Span[]>(keyOf(scope)) ?? []
}

/** Work of unknown time is taken to be inside any pause. */
export function isWithin(spans: Span[], at: number): boolean {
  return spans.some(([since, until = Infinity]) => !(at < since || at > until))
}

function notePause(store: Store, scope: string, paused: boolean, now: number): void {
  const spans = pausesOf(store, scope)
  const open = spans.at(-1)?.length === 1 ? spans.pop() : undefined
  if (paused) spans.push(open ?? [now])
  else if (open) spans.push([open[0], now])
  store.setNote(keyOf(scope), spans.length ? spans : undefined)
}

function statesOf({ spool }: Runtime, store: Store, project: Project): SessionState[] {
  const states = spool.stateNames().flatMap((name) => spool.readState(name) ?? [])
  return states.filter(({ place }) => store.projects.find(place)?.n === project.n)
}

export function pauseSession(runtime: Runtime, state: SessionState, paused: boolean): void {
  runtime.saveState({ ...state, paused })
  const store = runtime.store()
  store.write(() => notePause(store, state.id, paused, runtime.now()))
}

/** Running sessions are told at once, since their tool calls never open the store. */
export function pauseProject(runtime: Runtime, project: Project, paused: boolean): void {
  const store = runtime.store()
  store.write(() => {
    store.projects.setPaused(project.n, paused)
    notePause(store, project.path, paused, runtime.now())
  })
  for (const state of statesOf(runtime, store, project)) runtime.saveState({ ...state, isProjectPaused: paused })
}

/** Deletes all that is stored about a project, but for a pause. False if a reader kept the log from being emptied. */
export function eraseProject(runtime: Runtime, project: Project): boolean {
  const store = runtime.store()
  for (const { id } of statesOf(runtime, store, project)) runtime.spool.drop(spoolName(id), Infinity)
  store.write(() => {
    store.erase(project.n)
    if (!project.paused) return
    const { path, origin, born } = project
    const kept = store.projects.ensure({ root: path, path, origin: origin ?? undefined, born: born ?? undefined })
    store.projects.setPaused(kept.n, true)
  })
  return store.scrub()
}
