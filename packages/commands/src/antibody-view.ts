import { safeLine } from '@immune/core'
import { SHARED, type Antibody } from '@immune/store'

/** The fields that are shown as they are stored. */
const PLAIN = [
  'id',
  'signatures',
  'status',
  'origin',
  'verdict',
  'risk',
  'retiredFor',
  'replacedBy',
  'imported',
  'sessions',
  'matches',
  'shown',
  'chars',
  'held',
  'failed',
  'ignored',
  'strikes',
] as const

type Plain = Pick<Antibody, (typeof PLAIN)[number]>

/** An antibody as people and programs see it. */
export interface AntibodyView extends Plain, Pick<Antibody, 'advice' | 'adviceZh' | 'trigger' | 'symptom'> {
  scope: 'project' | 'shared'
  /** Sessions in which it was shown and its situation then came up: `held` plus `failed`. */
  tested: number
  createdAt: string
}

/** Text is cleaned on the way out too, in case something else wrote it to the store. */
export function viewOf(antibody: Antibody): AntibodyView {
  return {
    advice: safeLine(antibody.advice),
    adviceZh: safeLine(antibody.adviceZh),
    trigger: safeLine(antibody.trigger),
    symptom: safeLine(antibody.symptom),
    scope: antibody.project === SHARED ? 'shared' : 'project',
    createdAt: new Date(antibody.createdAt).toISOString(),
    tested: antibody.held + antibody.failed,
    ...(Object.fromEntries(PLAIN.map((key) => [key, antibody[key]])) as Plain),
  }
}
