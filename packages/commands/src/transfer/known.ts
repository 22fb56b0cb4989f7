import type { Project, Status, Store } from '@immune/store'
import { portable } from './portable.ts'

export const ANY_STATUS: Status[] = ['candidate', 'pending', 'active', 'retired']

/** A test of whether exported advice is that of one of these projects' antibodies, or was until it was deleted or edited. */
export function knownAdvice(store: Store, projects: Project[], statuses: Status[]): (advice: string) => boolean {
  const wordings = new Set(
    projects.flatMap(({ n, path }) =>
      store.antibodies
        .list({ projects: [n], statuses })
        .antibodies.flatMap(({ advice, adviceZh }) => [advice, adviceZh].filter(Boolean))
        .map((text) => portable(text, path)),
    ),
  )
  return (advice) => wordings.has(advice) || projects.some(({ n }) => store.antibodies.isBuried(n, advice))
}
