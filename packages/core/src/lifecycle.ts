import type { Antibody, RetiredFor, Store } from '@immune/store'
import { rankOf } from './brief.ts'

/** Every write goes through here, so that a stored rank always follows from the stored counts. */
export function save(store: Store, antibody: Antibody): Antibody {
  return store.antibodies.save({ ...antibody, rank: rankOf(antibody) })
}

/** What a deleted antibody is remembered by: its fix, or its words when it has none. */
export function burialKey({ fix, advice }: Pick<Antibody, 'fix' | 'advice'>): string {
  return fix?.key ?? advice
}

/** Stops an antibody from being shown, together with its copy in the library. */
export function retire(store: Store, antibody: Antibody, retiredFor: RetiredFor, replacedBy: string = ''): Antibody {
  for (const copy of store.antibodies.copiesOf(antibody.id)) save(store, { ...copy, status: 'retired', retiredFor })
  return save(store, { ...antibody, status: 'retired', retiredFor, replacedBy })
}
