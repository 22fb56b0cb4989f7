import {
  burialKey,
  callsIn,
  cueOf,
  InputError,
  isCue,
  isTellingCue,
  promote,
  retire,
  save,
  vetAdvice,
} from '@immune/core'
import { symptomOf } from '@immune/sense'
import { BLANK_ANTIBODY, SHARED, type Antibody, type Store } from '@immune/store'
import { viewOf, type AntibodyView } from './antibody-view.ts'
import type { Context } from './command.ts'
import { portable } from './transfer/portable.ts'
import { openProject, openWorkspace } from './workspace.ts'

const MAX_ADVICE_CHARS = 240

/** An antibody of the calling project or of the library. Another project's cannot be reached by its id. */
export function findAntibody(context: Context, id: string): { store: Store; antibody: Antibody } {
  const { store, project } = openWorkspace(context)
  const antibody = store.antibodies.find(id.replace(/^\[(.*)\]$/, '$1').toLowerCase())
  if (antibody && (antibody.project === SHARED || antibody.project === project?.n)) return { store, antibody }
  throw new InputError(`There is no antibody "${id.slice(0, 40)}" in this project or the shared library.`)
}

/** Reads the antibody again under the lock, so that a count that a session has just written is not lost. */
function change(context: Context, id: string, how: (store: Store, antibody: Antibody) => Antibody): AntibodyView {
  const { store, antibody } = findAntibody(context, id)
  return viewOf(store.write(() => how(store, store.antibodies.get(antibody.n) ?? antibody)))
}

function written(text: string): Pick<Antibody, 'advice' | 'adviceZh' | 'risk' | 'status' | 'origin'> {
  const { length } = text.trim()
  if (length > MAX_ADVICE_CHARS)
    throw new InputError(`Advice may be ${MAX_ADVICE_CHARS} characters long; this is ${length}.`)
  const vetted = vetAdvice(text)
  if ('refusal' in vetted) throw new InputError(`Not saved: ${vetted.refusal}.`)
  return { ...vetted, adviceZh: '', origin: 'person', status: vetted.risk ? 'pending' : 'active' }
}

/** The signature of `when` as an error line, which finds that error with other paths and numbers too, and its cue. */
function answered(when: string): Pick<Antibody, 'symptom' | 'signatures'> {
  const cue = cueOf(when)
  if (!isTellingCue(cue)) {
    throw new InputError(
      `Not saved: "${when.trim().slice(0, 40)}" is too short or too common to tell one failure from another. Give more of the error's text.`,
    )
  }
  const { line, signature } = symptomOf(when)
  return { symptom: line, signatures: [signature, cue] }
}

/** `when` is text in the output of the failure that the advice answers. */
export function addAntibody(context: Context, advice: string, when?: string): AntibodyView {
  const fields = written(advice)
  const failure = when?.trim() ? answered(when) : undefined
  const { store, project } = openProject(context)
  const now = context.engine.now()
  return store.write(() => {
    const known = store.antibodies.withAdvice(project.n, fields.advice) ?? { ...BLANK_ANTIBODY, createdAt: now }
    const added = save(store, {
      ...known,
      ...fields,
      project: project.n,
      symptom: failure?.symptom ?? known.symptom,
      signatures: [...new Set([...(failure?.signatures ?? []), ...known.signatures])],
      calls: [...new Set([...known.calls, ...callsIn(fields.advice)])],
      retiredFor: '',
      weight: 1,
      lastOrdinal: project.sessions,
      learnedAt: now,
    })
    return viewOf(added.status === 'active' ? activate(store, added) : added)
  })
}

/** Keeps words that were replaced or deleted from coming back out of an export, which knows them by nothing else. */
export function buryWording(store: Store, { project, advice, adviceZh }: Antibody): void {
  const path = store.projects.get(project)?.path ?? ''
  for (const text of [advice, adviceZh].filter(Boolean)) {
    for (const wording of [text, portable(text, path)]) store.antibodies.bury(project, wording)
  }
}

export function editAntibody(context: Context, id: string, advice: string): AntibodyView {
  const fields = written(advice)
  return change(context, id, (store, antibody) => {
    const status = antibody.status === 'retired' ? 'retired' : fields.status
    // A generic antibody keeps its origin, by which it is kept out of briefs.
    const origin = antibody.origin === 'generic' ? 'generic' : fields.origin
    if (antibody.advice !== fields.advice) buryWording(store, antibody)
    const edited = save(store, {
      ...antibody,
      ...fields,
      status,
      origin,
      copiedFrom: '',
      strikes: 0,
      learnedAt: context.engine.now(),
    })
    if (store.antibodies.copiesOf(edited.id).length) promote(store, edited)
    return edited
  })
}

/** Two texts may share a signature and yet be different failures, as two error numbers are. */
function haveOtherCues(one: Antibody, other: Antibody): boolean {
  const cuesOf = ({ signatures }: Antibody): string[] => signatures.filter(isCue).map((cue) => cue.toLowerCase())
  const [ours, theirs] = [cuesOf(one), cuesOf(other)]
  return ours.length > 0 && theirs.length > 0 && !ours.some((cue) => theirs.includes(cue))
}

/** Puts an antibody to use. Whatever else answered its failure, or had replaced it, steps down. */
function activate(store: Store, antibody: Antibody): Antibody {
  const successor = store.antibodies.find(antibody.replacedBy)
  const others = store.antibodies
    .answering(antibody.project, antibody.signatures.slice(0, 1))
    .filter((other) => !haveOtherCues(antibody, other))
  for (const other of [...others, ...(successor ? [successor] : [])]) {
    if (other.n !== antibody.n && other.status === 'active') retire(store, other, 'replaced', antibody.id)
  }
  for (const copy of store.antibodies.copiesOf(antibody.id)) save(store, { ...copy, status: 'active', retiredFor: '' })
  return save(store, { ...antibody, status: 'active', risk: '' })
}

export function approveAntibody(context: Context, id: string): AntibodyView {
  return change(context, id, (store, antibody) => {
    if (antibody.status !== 'pending') throw new InputError(`${antibody.id} is not waiting for approval.`)
    return activate(store, antibody)
  })
}

export function retireAntibody(context: Context, id: string): AntibodyView {
  return change(context, id, (store, antibody) => retire(store, antibody, 'person'))
}

/** Advice that was never approved goes back to waiting for that. */
export function bringBack(store: Store, antibody: Antibody): Antibody {
  const restored = antibody.risk ? { ...antibody, status: 'pending' as const } : activate(store, antibody)
  return save(store, { ...restored, retiredFor: '', replacedBy: '', strikes: 0 })
}

export function restoreAntibody(context: Context, id: string): AntibodyView {
  return change(context, id, (store, antibody) => {
    if (antibody.status !== 'retired') throw new InputError(`${antibody.id} is not retired.`)
    return bringBack(store, { ...antibody, learnedAt: context.engine.now() })
  })
}

/** Deletes an antibody with its library copy. A later episode may teach it afresh. */
export function remove(store: Store, antibody: Antibody): Antibody {
  for (const copy of store.antibodies.copiesOf(antibody.id)) store.antibodies.delete(copy)
  store.antibodies.delete(antibody)
  return antibody
}

/** Deletes an antibody that a person does not want, and keeps the same fix from being learned again. */
export function erase(store: Store, antibody: Antibody): Antibody {
  remove(store, antibody)
  store.antibodies.bury(antibody.project, burialKey(antibody))
  buryWording(store, antibody)
  return antibody
}

export function deleteAntibody(context: Context, id: string): AntibodyView {
  return change(context, id, erase)
}
