import { isPortable } from '@immune/distill'
import { BLANK_ANTIBODY, SHARED, type Antibody, type Project, type Store } from '@immune/store'
import { burialKey, save } from './lifecycle.ts'

const MATCHES_TO_PROMOTE = 5

function mayTravel({ status, imported, origin, project }: Antibody): boolean {
  return project !== SHARED && status === 'active' && !imported && origin !== 'retro' && origin !== 'generic'
}

function namesOf({ name, origin }: Project): string[] {
  return [name, ...(origin?.split(/[\\/]/).slice(-2) ?? [])].filter(Boolean)
}

function namesNothingOfItsOwn(store: Store, antibody: Antibody): boolean {
  const project = store.projects.get(antibody.project)
  const advice = `${antibody.advice} ${antibody.adviceZh}`
  return project !== undefined && !antibody.risk && isPortable({ ...antibody, advice }, namesOf(project))
}

/** Copies an antibody into the shared library once it has earned that, and keeps an existing copy in step. */
export function promote(store: Store, antibody: Antibody): void {
  const [copy] = store.antibodies.copiesOf(antibody.id)
  const { origin, trigger, symptom, advice, adviceZh, signatures, calls, fix, learnedAt } = antibody
  const lesson = { origin, trigger, symptom, advice, adviceZh, signatures, calls, fix, learnedAt }
  if (copy) {
    if (mayTravel(antibody) && namesNothingOfItsOwn(store, antibody)) save(store, { ...copy, ...lesson })
    else store.antibodies.delete(copy)
    return
  }
  if (!mayTravel(antibody) || !signatures.length) return
  const twins = fix ? store.antibodies.withFix(fix.key) : []
  const projects = new Set(twins.filter(mayTravel).map(({ project }) => project))
  const hasEarned = antibody.matches >= MATCHES_TO_PROMOTE || projects.size >= 2
  if (!hasEarned || !namesNothingOfItsOwn(store, antibody)) return
  if (twins.some(({ project }) => project === SHARED) || store.antibodies.isBuried(SHARED, burialKey(antibody))) return
  // Weight 0: the library answers failures, and never speaks in a brief.
  save(store, {
    ...BLANK_ANTIBODY,
    ...lesson,
    project: SHARED,
    weight: 0,
    copiedFrom: antibody.id,
    createdAt: learnedAt,
  })
}
