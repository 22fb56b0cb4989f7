import { hash, sense, type Event, type StartEvent } from '@immune/sense'
import type { Place, Session, Store } from '@immune/store'
import { Engine } from './engine.ts'
import { callKeyOf, errorKeyOf, promptKeyOf } from './ingest.ts'
import { isWithin, pausesOf, type Span } from './pauses.ts'
import type { EngineOptions } from './runtime.ts'

/** An event from a host's log. Events with the same `key` are one event, however many logs hold it. */
export interface PastEvent {
  event: Exclude<Event, StartEvent>
  start: StartEvent
  key?: string
}

/** What an import has added. A repeat is a failed call whose error the project had met in an earlier session. */
export interface ImportTally {
  /** By host. */
  sessions: Record<string, number>
  calls: number
  failures: number
  repeats: number
  /** Calls that were left out because the store had them, from a live session or an earlier import. */
  known: number
  /** The projects added to, each with how many of its new sessions are older than its latest one. */
  projects: Map<number, number>
}

interface OpenSession {
  id: string
  place: Place
  project: number
  isPaused: boolean
  /** Earlier pauses, whose work stays unlearned. */
  pauses: Span[]
  /** As the store had it before this import. */
  before?: Session
  /** Something new has been taken in since its last stop. */
  isInTurn: boolean
}

/** Keys of imported events belong to no one session, because a fork repeats its parent's events. */
const NO_SESSION = 0
/** The engine keeps a little for every session that it has met, so it is replaced after this many. */
const SESSIONS_PER_ENGINE = 500

/** Feeds finished sessions to the engine, each event once. Nothing is shown to them, and they give no verdicts. */
export class Importer {
  readonly tally: ImportTally = { sessions: {}, calls: 0, failures: 0, repeats: 0, known: 0, projects: new Map() }
  /** Sessions that were left out because their project is paused. */
  readonly paused: Set<string> = new Set()
  readonly #options: EngineOptions
  readonly #placeOf: (start: StartEvent) => Place
  readonly #open = new Map<StartEvent, OpenSession>()
  readonly #counted = new Set<string>()
  #engine: Engine

  constructor(options: EngineOptions, placeOf: (start: StartEvent) => Place) {
    // No past session can be reminded of a loop, so none is watched for one.
    this.#options = { waitMs: 5000, ...options, mode: 'import', settings: { ...options.settings, repeatLimit: 0 } }
    this.#placeOf = placeOf
    this.#engine = new Engine(this.#options)
  }

  /** Good until the next `take`. */
  store(): Store {
    return this.#engine.store()
  }

  /**
   * Takes events in and runs `finish`, in one transaction, so keep the list short. When it throws, nothing of
   * the list is stored, and this importer must not be used again.
   */
  take(events: PastEvent[], finish?: (store: Store) => void): void {
    if (this.#open.size > SESSIONS_PER_ENGINE) {
      this.close()
      this.#engine = new Engine(this.#options)
    }
    const store = this.store()
    store.write(() => {
      for (const event of events) this.#takeOne(store, event)
      this.#engine.settle()
      finish?.(store)
    })
  }

  close(): void {
    this.#open.clear()
    this.#engine.close()
  }

  #session(store: Store, start: StartEvent): OpenSession {
    const open = this.#open.get(start)
    if (open) return open
    const place = this.#placeOf(start)
    // People write traces by hand, and give unrelated sessions the same name.
    const namesake = start.host === 'trace' ? store.sessions.find(start.session) : undefined
    const isAnother = namesake && namesake.project !== store.projects.find(place)?.n
    const id = isAnother ? `${start.session}@${hash(place.path)}` : start.session
    const before = store.sessions.find(id)
    const project = (before && store.projects.get(before.project)) ?? store.projects.ensure(place)
    const pauses =
      start.host === 'trace' ? [] : [id, start.parent ?? id, project.path].flatMap((scope) => pausesOf(store, scope))
    const session = { id, place, before, project: project.n, isPaused: !!project.paused, pauses, isInTurn: false }
    this.#engine.startAt(place, { ...start, session: id })
    this.#open.set(start, session)
    return session
  }

  #wasSeenLive(store: Store, { before }: OpenSession, event: Event): boolean {
    if (!before) return false
    if (before.sealedAt && !(Date.parse(event.at ?? '') > before.sealedAt)) return true
    const has = (key: string): boolean => store.sessions.hasSeen(before.n, key)
    if (event.type === 'tool') return !!event.id && has(callKeyOf(event.id.slice(0, 200), sense(event, before.root)))
    return event.type === 'prompt'
      ? has(promptKeyOf(event.text))
      : event.type === 'error' && has(errorKeyOf(event.kind))
  }

  #isNew(store: Store, session: OpenSession, { event, key }: PastEvent): boolean {
    if (key === undefined) return session.isInTurn
    // With the project in the key, an erased project can be learned again.
    return store.sessions.see(NO_SESSION, `${session.project} ${key}`) && !this.#wasSeenLive(store, session, event)
  }

  #takeOne(store: Store, past: PastEvent): void {
    const { event, start } = past
    const session = this.#session(store, start)
    if (session.isPaused) return void this.paused.add(session.id)
    if (isWithin(session.pauses, Date.parse(event.at ?? ''))) return
    if (!this.#isNew(store, session, past)) return void (this.tally.known += Number(event.type === 'tool'))
    const { outcome, signatures = [], problem } = this.#engine.handle({ ...event, session: session.id })
    if (problem) throw new Error(problem)
    session.isInTurn = event.type !== 'stop'
    this.#countSession(store, session, start)
    this.tally.calls += Number(event.type === 'tool')
    if (outcome === 'failure') this.#countFailure(store, session, signatures)
  }

  #countSession(store: Store, { id, project, before }: OpenSession, { host = '', at = '' }: StartEvent): void {
    if (this.#counted.has(id)) return
    this.#counted.add(id)
    this.tally.sessions[host] = (this.tally.sessions[host] ?? 0) + 1
    const isOlder = !before && Date.parse(at) < (store.sessions.latest(project)?.firstAt ?? 0)
    this.tally.projects.set(project, (this.tally.projects.get(project) ?? 0) + Number(isOlder))
  }

  #countFailure(store: Store, { id, project }: OpenSession, signatures: string[]): void {
    const own = store.sessions.find(id)?.n
    const errors = signatures.map((signature) => store.errors.find(project, signature))
    this.tally.failures++
    this.tally.repeats += Number(errors.some((error) => error && !error.bare && error.firstSession !== own))
  }
}
