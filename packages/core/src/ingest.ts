import { fingerprint, symptomOf, type Call } from '@immune/sense'
import { SHARED, type DayCounts, type Session, type Store } from '@immune/store'
import { save } from './lifecycle.ts'
import { answerTo } from './recall.ts'
import type { Entry, SessionState, StoredStep } from './session.ts'

/** One session's entries on their way into the store. */
interface Intake {
  store: Store
  session: Session
  library: boolean
  counts: DayCounts
}

const TITLE_CHARS = 80
const DAY_MS = 86_400_000

/** Names a call within its session, the same live and in the host's log. Some providers reuse ids. */
export function callKeyOf(id: string, call: Pick<Call, 'command' | 'path'>): string {
  return `${id} ${call.command ?? call.path ?? ''}`
}

function addStep({ store, session }: Intake, step: Extract<Entry, { type: 'prompt' | 'call' }>): void {
  const stored: StoredStep = { ...step, seq: ++session.seq, turn: session.turn }
  store.sessions.addStep(session.n, session.seq, stored)
}

function takeFailure({ store, session, library, counts }: Intake, call: Call, at: number): void {
  const { project, turn } = session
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
    save(store, { ...antibody, status: 'active', matches: antibody.matches + 1, lastOrdinal: session.ordinal })
  }
  session.failedSeq = session.seq
  counts.failures++
  counts.repeats += Number(isRepeat)
}

function take(intake: Intake, entry: Entry): void {
  const { store, session, counts } = intake
  const { at } = entry
  session.lastAt = Math.max(session.lastAt, at)
  switch (entry.type) {
    case 'prompt':
      session.turn++
      session.title ||= entry.text.replace(/\s+/g, ' ').trim().slice(0, TITLE_CHARS)
      if (entry.byPerson) addStep(intake, entry)
      return
    case 'call':
      if (entry.id) store.sessions.see(session.n, callKeyOf(entry.id, entry.call))
      if (entry.call.outcome !== 'unknown') session.workedTurn = session.turn
      counts.calls++
      addStep(intake, entry)
      if (entry.call.outcome === 'failure') takeFailure(intake, entry.call, at)
      return
    case 'shown':
      counts.injections++
      counts.chars += entry.chars
      for (const { id, ...showing } of entry.shown) {
        const antibody = store.antibodies.find(id)
        if (antibody) store.trials.show({ ...showing, antibody: antibody.n, session: session.n, at })
      }
      return
    case 'error': {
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

/** Takes a session's entries into the store and queues their distillation. Call it inside a transaction. */
export function ingest(store: Store, state: SessionState, entries: Entry[], library: boolean): void {
  const [first] = entries
  if (!first) return
  const known = store.sessions.find(state.id)
  const project = (known && store.projects.get(known.project)) ?? store.projects.ensure(state.place)
  if (project.paused) return
  const session =
    known ?? store.sessions.create({ id: state.id, project: project.n, host: state.host, firstAt: first.at })
  const days = new Map<number, DayCounts>()
  for (const entry of entries) {
    const day = entry.at - (entry.at % DAY_MS)
    const counts = days.get(day) ?? { calls: 0, failures: 0, repeats: 0, injections: 0, chars: 0 }
    days.set(day, counts)
    take({ store, session, library, counts }, entry)
  }
  for (const [day, counts] of days) store.errors.tally(project.n, day, counts)
  store.sessions.save(session)
  if (session.seq > session.distilledSeq) store.jobs.add({ kind: 'distill', subject: session.n, project: project.n })
}
