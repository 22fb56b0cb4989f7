import { existsSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import { readText } from './files.ts'

/** Where a folder belongs. Found by reading files, since spawning git would cost more than a whole hook. */
export interface Place {
  /** The checkout that holds the folder, or the folder itself. Lessons name paths relative to it. */
  root: string
  /** The repository's main checkout, which its worktrees share. */
  path: string
  /** The origin without scheme, credentials or `.git`; for a clone of a local folder, that folder. */
  origin?: string
  /** When the repository was made: tells a changed remote from another repository cloned to the same path. */
  born?: number
  /** False where the file system keeps no such time, and gives zero or the time of the last change instead. */
  isBornExact?: boolean
}

interface Checkout {
  root: string
  gitDir: string
}

function findCheckout(folder: string): Checkout | undefined {
  for (let root = folder; ; root = dirname(root)) {
    // A dotfiles repository in the home folder must not join every plain folder under it into one project.
    if (root !== folder && root === homedir()) return undefined
    const dotGit = join(root, '.git')
    if (existsSync(join(dotGit, 'HEAD'))) return { root, gitDir: dotGit }
    const link = existsSync(dotGit) ? /^gitdir: *(.+)/.exec(readText(dotGit) ?? '')?.[1] : undefined
    if (link) return { root, gitDir: resolve(root, link.trim()) }
    if (root === dirname(root)) return undefined
  }
}

function real(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path
}

function originOf(commonDir: string, checkout: string): string | undefined {
  const section = /^\[remote "origin"\]([^[]*)/m.exec(readText(join(commonDir, 'config')) ?? '')?.[1]
  const url = /^[ \t]*url[ \t]*=[ \t]*"?([^"\r\n]+)/m.exec(section ?? '')?.[1]?.trim()
  if (!url) return undefined
  const local = url.replace(/^file:\/\//, '')
  if (isAbsolute(local) || local.startsWith('.')) return real(resolve(checkout, local)).replace(/[\\/]\.git$/, '')
  return url
    .replace(/^[a-z+]+:\/\//i, '')
    .replace(/^[^/]*@/, '')
    .replace(/^([^/:]+):(?:\d+\/|\/)?/, '$1/')
    .replace(/(?:\.git)?\/?(?:\?.*)?$/, '')
    .toLowerCase()
}

export function locate(cwd: string): Place {
  // A trace recorded on Windows keeps its own spelling on any machine.
  const folder = /^[a-z]:[\\/]/i.test(cwd) && !isAbsolute(cwd) ? cwd : resolve(cwd)
  if (!isAbsolute(folder)) return { root: folder, path: folder }
  const checkout = findCheckout(folder) ?? findCheckout(real(folder))
  if (!checkout) return { root: folder, path: real(folder) }
  const commonDir = real(resolve(checkout.gitDir, readText(join(checkout.gitDir, 'commondir'))?.trim() ?? '.'))
  const isWorktree = commonDir !== real(checkout.gitDir)
  const path = !isWorktree ? real(checkout.root) : basename(commonDir) === '.git' ? dirname(commonDir) : commonDir
  const stats = statSync(commonDir, { throwIfNoEntry: false })
  return {
    root: checkout.root,
    path,
    origin: originOf(commonDir, path),
    born: stats?.birthtimeMs,
    isBornExact: stats && stats.birthtimeMs > 0 && stats.birthtimeMs !== stats.ctimeMs,
  }
}

/** The branch checked out in a folder; undefined outside a repository or on a detached head. */
export function branchOf(folder: string): string | undefined {
  const checkout = findCheckout(resolve(folder))
  return checkout && /^ref: refs\/heads\/(.+)/.exec(readText(join(checkout.gitDir, 'HEAD')) ?? '')?.[1]?.trim()
}
