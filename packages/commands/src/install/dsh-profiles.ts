// DSH keeps each profile as a pnpm project, and loads the dependencies that its `dsh.profile.bundles` names.
import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Env } from '@immune/store'
import { inHome, listAt, readData, textAt } from './host-files.ts'

export const DSH_PACKAGE = '@immune/dsh-bundle'

export interface DshProfile {
  name: string
  folder: string
  /** Immune is among its dependencies. */
  isAdded: boolean
  /** Immune is among the bundles that it loads. */
  isLoaded: boolean
  /** The file that Immune was added from. pnpm reads it again at every later change to the profile. */
  tarball?: string
}

export function dshHome(env: Env): string {
  return inHome(env, env.DSH_HOME?.trim() || '~/.dsh')
}

export function dshProfiles(env: Env): DshProfile[] {
  const parent = join(dshHome(env), 'profiles')
  return (existsSync(parent) ? readdirSync(parent).sort() : []).flatMap((name) => {
    const folder = join(parent, name)
    const file = join(folder, 'package.json')
    if (!existsSync(file)) return []
    const manifest = readData(file)
    const source = textAt(manifest, 'dependencies', DSH_PACKAGE)
    return {
      name,
      folder,
      isAdded: source !== '',
      isLoaded: listAt(manifest, 'dsh', 'profile', 'bundles').includes(DSH_PACKAGE),
      tarball: source.startsWith('file:') ? resolve(folder, source.slice('file:'.length)) : undefined,
    }
  })
}
