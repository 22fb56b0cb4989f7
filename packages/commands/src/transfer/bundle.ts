import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { InputError } from '@immune/core'
import { readText, type Antibody, type Project, type Store } from '@immune/store'
import type { Context, Result } from '../command.ts'
import { antibodies, counted } from '../words.ts'
import { openWorkspace } from '../workspace.ts'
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

/** Whether all that a file holds is ours to replace: an export whose every lesson this store has, or has deleted. */
function isReplaceable(file: string, store: Store): boolean {
  const scopes = store.projects.all()
  const known = store.antibodies.list({ statuses: ['candidate', 'pending', 'active', 'retired'] }).antibodies
  const pathOf = new Map(scopes.map(({ n, path }) => [n, path]))
  const advices = new Set(known.map(({ advice, project }) => portable(advice, pathOf.get(project) ?? '')))
  const isKnown = ({ advice }: Exported): boolean =>
    advices.has(advice) || scopes.some(({ n }) => store.antibodies.isBuried(n, advice))
  try {
    const { format, projects } = JSON.parse(readText(file) ?? '') as Bundle
    return format === BUNDLE_FORMAT && projects.every((project) => project.antibodies.every(isKnown))
  } catch {
    return false // Not an export at all.
  }
}

export function writeBundle(context: Context, file: string, bundle: Bundle): Result {
  if (!bundle.projects.length)
    return { text: 'Nothing was written: there is no antibody to export.', data: { file: null, antibodies: 0 } }
  if (existsSync(file) && !isReplaceable(file, context.engine.store())) {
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
