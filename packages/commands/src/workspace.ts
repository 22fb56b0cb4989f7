import { InputError } from '@immune/core'
import { locate, StoreError, type Project, type Session, type Store } from '@immune/store'
import type { Context } from './command.ts'

export interface Workspace {
  store: Store
  project: Project | undefined
}

/** The store, up to date with every session, and the calling folder's project if it has one yet. */
export function openWorkspace({ engine, cwd, project }: Context): Workspace {
  try {
    engine.settle()
  } catch (error) {
    // What is already stored can still be read, and waiting events lose nothing by waiting.
    if (!(error instanceof StoreError && ['locked', 'read-only', 'full'].includes(error.problem))) throw error
  }
  const store = engine.store()
  return { store, project: project === undefined ? store.projects.find(locate(cwd)) : store.projects.get(project) }
}

/** For commands that write: the project is made if this folder has none. */
export function openProject(context: Context): { store: Store; project: Project } {
  const { store, project } = openWorkspace(context)
  if (!project && context.project !== undefined)
    throw new InputError(`There is no project ${context.project}. It may have been erased.`)
  return { store, project: project ?? store.write(() => store.projects.ensure(locate(context.cwd))) }
}

/** Where the caller cannot say which session it is in, it is the project's latest. */
export function callingSession({ session }: Context, store: Store, project: Project | undefined): Session | undefined {
  return session === undefined ? project && store.sessions.latest(project.n) : store.sessions.find(session)
}
