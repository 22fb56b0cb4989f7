import { existsSync, readdirSync } from 'node:fs'
import { dirname, join, resolve, win32 } from 'node:path'
import type { Log } from '@immune/history'
import { locate, readText, type Place, type Project, type Store } from '@immune/store'

/** Where hosts and people put worktrees inside a checkout. */
const NESTED_WORKTREE = /^[\\/](?:\.[\w-]+[\\/])?\.?worktrees[\\/][^\\/]+/

/** Git goes on listing a deleted worktree until it is pruned. */
function worktreesOf({ path }: Place): string[] {
  const folder = join(path, '.git', 'worktrees')
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const link = readText(join(folder, name, 'gitdir'))?.trim()
    return link ? dirname(resolve(folder, name, link)) : []
  })
}

function isRemoteOf(remote: string, { origin }: Place): boolean {
  const name = remote
    .toLowerCase()
    .replace(/(?:\.git)?\/?$/, '')
    .replace(/:(?:\d+\/)?(?!\/)/, '/')
  return !!origin && (name.endsWith(`/${origin}`) || name.endsWith(`@${origin}`))
}

function placeOfProject({ path, origin, born }: Project): Place {
  return { root: path, path, origin: origin ?? undefined, born: born ?? undefined }
}

/** Says which project each past session's folder belongs to, also when that folder has since been deleted. */
export class Places {
  readonly here: Place
  readonly #cwd: string
  readonly #store: Store | undefined
  readonly #byFolder = new Map<string, Place>()
  readonly #byHostProject = new Map<string, Place>()
  readonly #repositories = new Map<string, Place>()
  readonly #worktrees = new Map<string, Place>()

  constructor(cwd: string, store: Store | undefined) {
    this.#cwd = cwd
    this.#store = store
    this.here = locate(cwd)
    for (const project of store?.projects.all() ?? []) this.#noteRepository(placeOfProject(project))
    this.#noteRepository(this.here)
  }

  #folderOf(cwd: string | undefined): string {
    // A Windows path stays as it is on any machine.
    return cwd && win32.isAbsolute(cwd) ? cwd : resolve(this.#cwd, cwd ?? '')
  }

  #noteRepository(place: Place): void {
    if (place.born === undefined || this.#repositories.has(place.path)) return
    this.#repositories.set(place.path, place)
    for (const root of worktreesOf(place)) this.#worktrees.set(root, { ...place, root })
  }

  /** Call it for every log before `trace`: what still exists explains what does not. */
  survey({ cwd, hostProject }: Log): void {
    const folder = this.#folderOf(cwd)
    if (!this.#byFolder.has(folder) && !existsSync(folder)) return
    const place = this.of(folder)
    this.#noteRepository(place)
    if (hostProject && place.born !== undefined) this.#byHostProject.set(hostProject, place)
  }

  #worktreeAround(folder: string): Place | undefined {
    return (
      this.#worktrees.get(folder) ?? (folder === dirname(folder) ? undefined : this.#worktreeAround(dirname(folder)))
    )
  }

  /** Looks for the project of a log whose folder is gone. */
  trace({ cwd, remote, hostProject, session, format }: Log): void {
    const folder = this.#folderOf(cwd)
    if (this.#byFolder.has(folder)) return
    const located = locate(folder)
    const nested = located.born !== undefined && NESTED_WORKTREE.exec(folder.slice(located.root.length))?.[0]
    const place = this.#worktreeAround(folder) ?? (nested ? { ...located, root: located.root + nested } : undefined)
    if (place || located.born !== undefined) return void this.#byFolder.set(folder, place ?? located)

    const seen = format === 'trace' ? undefined : this.#store?.sessions.find(session)
    const project = seen && this.#store?.projects.get(seen.project)
    const owner =
      (project && placeOfProject(project)) ??
      (remote ? [...this.#repositories.values()].find((one) => isRemoteOf(remote, one)) : undefined) ??
      (hostProject === 'global' ? undefined : this.#byHostProject.get(hostProject ?? ''))
    if (owner) this.#byFolder.set(folder, { ...owner, root: folder })
  }

  /** A session that names no folder is taken to have run in the calling one. */
  of(cwd: string | undefined): Place {
    const folder = this.#folderOf(cwd)
    const place = this.#byFolder.get(folder) ?? locate(folder)
    this.#byFolder.set(folder, place)
    return place
  }

  isHere(cwd: string): boolean {
    const place = this.of(cwd)
    if (place.path === this.here.path || (place.origin ?? place.path) === this.here.origin) return true
    const project = this.#store?.projects.find(place)
    return place.origin === this.here.path || (!!project && project.n === this.#store?.projects.find(this.here)?.n)
  }
}
