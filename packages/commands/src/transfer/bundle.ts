import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { InputError } from '@immune/core'
import { readText, type Antibody, type Project, type Status, type Store } from '@immune/store'
import type { Context, Result } from '../command.ts'
import { antibodies, counted } from '../words.ts'
import { openWorkspace } from '../workspace.ts'
import { ANY_STATUS, knownAdvice } from './known.ts'
import { portable } from './portable.ts'

export const BUNDLE_FORMAT = 'immune-antibodies'

export type Exported = Pick<
  Antibody,
  'advice' | 'adviceZh' | 'trigger' | 'symptom' | 'signatures' | 'calls' | 'fix' | 'origin' | 'weight' | 'sessions'
>

export interface Bundle {
  format: typeof BUNDLE_FORMAT
  version: 1
  /** An export of one project names no place: it goes into whichever project imports it. */
  projects: { name: string; path?: string; origin?: string; antibodies: Exported[] }[]
}

function exported(store: Store, project: Project): Exported[] {
  const found = store.antibodies.list({ projects: [project.n], statuses: ['active', 'pending'] })
  return found.antibodies.reverse().map((antibody) => {
    const { advice, adviceZh, trigger, symptom, signatures, calls, fix, origin, weight, sessions } = antibody
    const lesson = { advice, adviceZh, trigger, symptom, signatures, calls, fix, origin, weight, sessions }
    const clean = (_: string, value: unknown): unknown =>
      typeof value === 'string' ? portable(value, project.path) : value
    return JSON.parse(JSON.stringify(lesson), clean) as Exported
  })
}

export function exportBundle(context: Context, isAll: boolean): Bundle {
  const { store, project } = openWorkspace(context)
  const projects = (isAll ? store.projects.all() : project ? [project] : []).map((one) => ({
    name: one.name,
    ...(isAll && { path: portable(one.path, ''), origin: one.origin ? portable(one.origin, '') : undefined }),
    antibodies: exported(store, one),
  }))
  return { format: BUNDLE_FORMAT, version: 1, projects: projects.filter((one) => one.antibodies.length) }
}

/** Whether all that a file holds is ours to replace: an export whose every lesson this store has deleted, or has in `statuses`. */
function isReplaceable(file: string, store: Store, statuses: Status[]): boolean {
  const isKnown = knownAdvice(store, store.projects.all(), statuses)
  try {
    const { format, projects } = JSON.parse(readText(file) ?? '') as Bundle
    return (
      format === BUNDLE_FORMAT && projects.every((project) => project.antibodies.every(({ advice }) => isKnown(advice)))
    )
  } catch {
    return false // Not an export at all.
  }
}

export function writeBundle(context: Context, file: string, bundle: Bundle): Result {
  const store = context.engine.store()
  // An empty export is worth writing only over advice that has since been withdrawn.
  if (!bundle.projects.length && !isReplaceable(file, store, ['retired']))
    return { text: 'Nothing was written: there is no antibody to export.', data: { file: null, antibodies: 0 } }
  if (existsSync(file) && !isReplaceable(file, store, ANY_STATUS)) {
    throw new InputError(
      `${file} holds something that this store does not, so it was left alone. Import it first, or name another file.`,
    )
  }
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${JSON.stringify(bundle, null, 2)}\n`)
  const count = bundle.projects.reduce((sum, one) => sum + one.antibodies.length, 0)
  return {
    text: `Exported ${antibodies(count)} of ${counted(bundle.projects.length, 'project')} to ${file}`,
    data: { file, antibodies: count },
  }
}
