import type { Finding, Lesson } from '@immune/distill'
import { BLANK_ANTIBODY, SHARED, type Antibody, type Session, type Store } from '@immune/store'
import type { Changes } from './decision.ts'
import { promote } from './library.ts'
import { retire, save } from './lifecycle.ts'
import { joined, planMerge, type Known } from './merge.ts'
import type { Policy } from './runtime.ts'
import { vetAdvice } from './vet.ts'
import { reverses } from './written.ts'

/** What is kept of an episode, for `immune why` and for distilling again. */
export type Episode = Pick<Finding, 'lesson' | 'evidence'>

/** Where and when an episode happened, and where its effects are reported. */
export interface Occasion {
  store: Store
  session: Session
  turn: number
  at: number
  policy: Policy
  changes: Changes
}

const MAX_COMPARED = 200

function isLive({ status }: Antibody): boolean {
  return status !== 'retired'
}

function contradictedBy(store: Store, project: number, lesson: Lesson, sameFailure: Antibody[]): Antibody[] {
  if (lesson.fix.kind !== 'command') return []
  // Advice that a lesson reverses is about the same call, or recommended the program that has now been given up.
  const programs = new Set(lesson.calls.map((call) => call.split(' ')[0]!))
  const topics = programs.size > 1 ? [lesson.trigger.split(' ')[0]!] : lesson.calls
  const naming = topics.flatMap((topic) => store.index.containing(project, topic).slice(0, MAX_COMPARED))
  return store.antibodies
    .many([...naming, ...sameFailure.map(({ n }) => n)])
    .filter((older) => isLive(older) && reverses(lesson, older))
}

function gather({ store, session, at }: Occasion, project: number, lesson: Lesson): Known {
  const answering = store.antibodies.answering(project, lesson.signatures.slice(0, 1)).filter(isLive)
  const sameAdvice = store.antibodies.withAdvice(project, lesson.advice)
  const sameFix = store.antibodies.withFix(lesson.fix.key).filter((one) => one.project === project)
  const sameFailure = answering.find(({ fix }) => fix?.key === lesson.fix.key) ?? answering.at(-1)
  const rivals = sameFailure ? store.evidence.of(sameFailure.n).filter(({ fixKey }) => fixKey === lesson.fix.key) : []
  return {
    at,
    sameFix: sameAdvice ? [...sameFix, sameAdvice] : sameFix,
    sameFailure,
    // Once an antibody has a strike, verdicts rather than votes decide whether it goes.
    rivalSessions: sameFailure?.strikes ? 1 : new Set([session.id, ...rivals.map((rival) => rival.session)]).size,
    contradicted: contradictedBy(store, project, lesson, answering),
    isBuried: store.antibodies.isBuried(project, lesson.fix.key),
  }
}

/** Takes a failure away from the antibody that lost it. One that answers other failures too lives on. */
function yieldTo(store: Store, loser: Antibody, winner: Antibody, lesson: Lesson): void {
  const answersOthers = store.evidence
    .of<Episode>(loser.n)
    .some(({ fixKey, data }) => fixKey === loser.fix?.key && !lesson.signatures.includes(data.lesson.signatures[0]!))
  if (answersOthers) {
    save(store, { ...loser, signatures: loser.signatures.filter((one) => !lesson.signatures.includes(one)) })
  } else if (loser.status === 'candidate') store.antibodies.delete(loser)
  else retire(store, loser, 'replaced', winner.id)
}

/** What comes after an antibody has gained evidence or met its failure again. */
export function followUp(store: Store, policy: Policy, before: Antibody, antibody: Antibody): void {
  const { n, project, status, origin } = antibody
  if (policy.model && before.status === 'candidate' && status === 'active' && origin === 'episode') {
    store.jobs.add({ kind: 'model', subject: n, project })
  }
  if (policy.library && !policy.imported) promote(store, antibody)
}

/** Adds an episode's lesson to what the project knows. Returns the antibody that now holds it, if one does. */
export function learn(occasion: Occasion, episode: Episode): Antibody | undefined {
  const { store, session, turn, at, changes } = occasion
  const checked = vetAdvice(episode.lesson.advice)
  if ('refusal' in checked) return undefined
  const lesson = { ...episode.lesson, advice: checked.advice }
  const project = lesson.origin === 'generic' && occasion.policy.library ? SHARED : session.project
  const known = gather(occasion, project, lesson)
  const plan = planMerge(lesson, known)
  if (plan.action === 'drop') return undefined

  const addEvidence = ({ n }: Antibody): boolean => {
    const data: Episode = { lesson, evidence: episode.evidence }
    return store.evidence.add({ antibody: n, session: session.id, fixKey: lesson.fix.key, turn, at, data })
  }
  if (plan.action === 'rival') return void addEvidence(plan.antibody)

  const before =
    plan.into ??
    save(store, {
      ...BLANK_ANTIBODY,
      ...lesson,
      project,
      status: 'candidate',
      risk: checked.risk,
      imported: occasion.policy.imported,
      taughtIn: session.id,
      sessions: plan.outvoted ? known.rivalSessions - 1 : 0,
      createdAt: at,
    })
  const counted = {
    ...before,
    sessions: before.sessions + Number(addEvidence(before)),
    lastOrdinal: Math.max(before.lastOrdinal, session.ordinal),
    learnedAt: Math.max(before.learnedAt, at),
  }
  const antibody = save(store, joined(counted, lesson))
  for (const older of plan.contradicted) {
    retire(store, older, 'replaced', antibody.id)
    changes.retired.push({ id: older.id, advice: older.advice })
  }
  if (plan.outvoted) yieldTo(store, plan.outvoted, antibody, lesson)
  const isRewrite = plan.outvoted?.status === 'active'
  if (before.status === 'candidate' && antibody.status === 'active' && !isRewrite) {
    changes.learned.push({ id: antibody.id, advice: antibody.advice })
  }
  followUp(store, occasion.policy, before, antibody)
  return antibody
}
