import { safeLine } from '@immune/core'
import { SHARED, type Antibody } from '@immune/store'

/** An antibody as people and programs see it. */
export type AntibodyView = Pick<
  Antibody,
  | 'id'
  | 'advice'
  | 'adviceZh'
  | 'trigger'
  | 'symptom'
  | 'signatures'
  | 'status'
  | 'origin'
  | 'verdict'
  | 'risk'
  | 'retiredFor'
  | 'replacedBy'
  | 'imported'
  | 'sessions'
  | 'matches'
  | 'shown'
  | 'chars'
  | 'held'
  | 'failed'
  | 'ignored'
  | 'strikes'
> & {
  scope: 'project' | 'shared'
  /** Sessions in which it was shown and its situation then came up: `held` plus `failed`. */
  tested: number
  createdAt: string
}

/** Text is cleaned on the way out too, in case something else wrote it to the store. */
export function viewOf(antibody: Antibody): AntibodyView {
  const { id, signatures, status, origin, verdict, risk, retiredFor, replacedBy, imported } = antibody
  const { sessions, matches, shown, chars, held, failed, ignored, strikes } = antibody
  return {
    id,
    advice: safeLine(antibody.advice),
    adviceZh: safeLine(antibody.adviceZh),
    trigger: safeLine(antibody.trigger),
    symptom: safeLine(antibody.symptom),
    scope: antibody.project === SHARED ? 'shared' : 'project',
    createdAt: new Date(antibody.createdAt).toISOString(),
    tested: held + failed,
    ...{ signatures, status, origin, verdict, risk, retiredFor, replacedBy, imported },
    ...{ sessions, matches, shown, chars, held, failed, ignored, strikes },
  }
}
