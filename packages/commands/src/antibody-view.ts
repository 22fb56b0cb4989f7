import { safeLine } from '@immune/core'
import { SHARED, type Antibody } from '@immune/store'

/** The fields that are shown as they are stored. */
type Plain = Pick<
  Antibody,
  | 'id'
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
>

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
    id: antibody.id,
    signatures: antibody.signatures,
    status: antibody.status,
    origin: antibody.origin,
    verdict: antibody.verdict,
    risk: antibody.risk,
    retiredFor: antibody.retiredFor,
    replacedBy: antibody.replacedBy,
    imported: antibody.imported,
    sessions: antibody.sessions,
    matches: antibody.matches,
    shown: antibody.shown,
    chars: antibody.chars,
    held: antibody.held,
    failed: antibody.failed,
    ignored: antibody.ignored,
    strikes: antibody.strikes,
  }
}
