import { clip, fingerprint, symptomOf, type Call } from '@immune/sense'
import { SHARED, type DayCounts, type Session, type Store } from '@immune/store'
import { followUp } from './learn.ts'
import { save } from './lifecycle.ts'
import { answerTo } from './recall.ts'
import type { Policy } from './runtime.ts'
import type { Entry, SessionState, StoredStep } from './session.ts'
import { leaveSkeleton, newWork, noteCall, workSoFar, type TurnWork } from './skeleton.ts'

/** One session's entries on their way into the store. */
interface Intake {
  store: Store
  session: Session
  policy: Policy
  work: TurnWork
  counts: DayCounts
}

const DAY_MS = 86_400_000

/** Names a call within its session, the same live and in the host's log. Some providers reuse ids. */
export function callKeyOf(id: string, call: Pick<Call, 'command' | 'path'>): string {
  return `${id} ${call.command ?? call.path ?? ''}`
}

/** Hosts join and trim a prompt's parts in their own ways, so only its opening counts. */
export function promptKeyOf(text: string): string {
  return `prompt ${clip(text, 400).replace(/\s/g, '').slice(0, 60)}`
}

/** A log words a host's error differently from its live event, so only the kind counts. */
export function errorKeyOf(kind: string): string {
  return `error ${kind}`
}

/** Notes what a live session did, so that an import of its log leaves that out. */
function noteLive({ store, session, policy }: Intake, key: string): void {
  if (!policy.imported) store.sessions.see(session.n, key)
}

function addStep({ store, session }: Intake, step: Extract<Entry, { type: 'prompt' | 'call' }>): void {
  const stored: StoredStep = { ...step, seq: ++session.seq, turn: session.turn }
  store.sessions.addStep(session.n, session.seq, stored)
}

function takeFailure({ store, session, policy, counts }: Intake, call: Call, at: number): void {
  const { project, turn } = session
  const { library } = policy
  const source = { project, session: session.n, turn, at, name: fingerprint(call) }
  let isRepeat = false
  for (const symptom of call.symptoms) {
    const { error, isFirstInSession } = store.errors.record({
      ...source,
      kind: call.kind === 'shell' ? 'exit' : 'tool',
      signature: symptom.signature,
      line: symptom.line,
      bare: symptom.bare ? 1 : 0,
    })
    isRepeat ||= !symptom.bare && error.firstSession !== session.n
    const antibody = isFirstInSession && answerTo({ store, project, session: session.id, library }, symptom)
    if (!antibody || (antibody.project !== SHARED && antibody.lastOrdinal === session.ordinal)) continue
    const matched = { status: 'active' as const, matches: antibody.matches + 1, lastOrdinal: session.ordinal }
    followUp(store, policy, antibody, save(store, { ...antibody, ...matched }))
  }
  session.failedSeq = session.seq
  counts.failures++
  counts.repeats += Number(isRepeat)
}

/** A cue's failure counts towards the antibody's rank as a signature's does, once a session. */
function countCued({ store, session }: Intake, ids: string[]): void {
  for (const antibody of ids.flatMap((id) => store.antibodies.find(id) ?? [])) {
    if (antibody.lastOrdinal >= session.ordinal) continue
    save(store, { ...antibody, matches: antibody.matches + 1, lastOrdinal: session.ordinal })
  }
}

function take(intake: Intake, entry: Entry): void {
  const { store, session, policy, work, counts } = intake
  const { at } = entry
  session.lastAt = Math.max(session.lastAt, at)
  switch (entry.type) {
    case 'prompt':
      noteLive(intake, promptKeyOf(entry.text))
      leaveSkeleton(store, session, work)
      Object.assign(work, newWork(entry.text))
      session.title ||= work.title
      session.turn++
      if (entry.byPerson) addStep(intake, entry)
      return
    case 'call':
      if (entry.id) noteLive(intake, callKeyOf(entry.id, entry.call))
      if (entry.call.outcome !== 'unknown') session.workedTurn = session.turn
      if (!policy.imported) noteCall(work, entry.call)
      counts.calls++
      addStep(intake, entry)
      if (entry.call.outcome === 'failure') takeFailure(intake, entry.call, at)
      if (entry.cued) countCued(intake, entry.cued)
      return
    case 'shown':
      counts.injections++
      counts.chars += entry.chars
      for (const { id, ...showing } of entry.shown) {
        const antibody = store.antibodies.find(id)
        if (!antibody) continue
        store.trials.show({ ...showing, antibody: antibody.n, session: session.n, at })
        if (policy.verdicts) store.trials.open({ session: session.n, antibody: antibody.n, seq: session.seq })
      }
      return
    case 'error': {
      noteLive(intake, errorKeyOf(entry.kind))
      const { signature, line } = symptomOf(entry.message)
      const { project, turn } = session
      const { kind, name } = entry
      store.errors.record({ project, session: session.n, turn, at, kind, name, signature, line, bare: 0 })
      return
    }
    case 'stop':
      return
  }
}

/** A hook host now and then reports one call twice. */
function withoutEchoes(entries: Entry[]): Entry[] {
  const seen = new Set<string>()
  return entries.filter((entry) => {
    const key = entry.type === 'call' && entry.id && `${callKeyOf(entry.id, entry.call)} ${entry.call.outcome}`
    return !key || (!seen.has(key) && seen.add(key))
  })
}

/** Takes a session's entries into the store and queues their distillation. Call it inside a transaction. */
export function ingest(store: Store, state: SessionState, entries: Entry[], policy: Policy): void {
  const [first] = entries
  if (!first) return
  const known = store.sessions.find(state.id)
  const project = (known && store.projects.get(known.project)) ?? store.projects.ensure(state.place)
  if (project.paused) return
  const session =
    known ??
    store.sessions.create({
      id: state.id,
      project: project.n,
      host: state.host,
      root: state.place.root,
      firstAt: first.at,
    })
  const days = new Map<number, DayCounts>()
  const work = first.type === 'prompt' || policy.imported ? newWork('') : workSoFar(store, session)
  for (const entry of state.seesSteps || policy.imported ? entries : withoutEchoes(entries)) {
    const day = entry.at - (entry.at % DAY_MS)
    const counts = days.getOrInsert(day, { calls: 0, failures: 0, repeats: 0, injections: 0, chars: 0 })
    take({ store, session, policy, work, counts }, entry)
  }
  leaveSkeleton(store, session, work)
  for (const [day, counts] of days) store.errors.tally(project.n, day, counts)
  store.sessions.save(session)
  if (session.seq > session.distilledSeq) store.jobs.add({ kind: 'distill', subject: session.n, project: project.n })
}
