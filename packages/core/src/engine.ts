import type { Finding } from '@immune/guard'
import type { Event, StartEvent } from '@immune/sense'
import { spoolName, type Env, type Paths, type Place, type Project, type Store } from '@immune/store'
import { emptyDecision, noChanges, type Changes, type Decision } from './decision.ts'
import { check, inspect, type Intervention, type PendingCall } from './gate.ts'
import { remember } from './handlers.ts'
import { carryInstructions, rulesFile, sections, type Sections } from './instructions.ts'
import type { Model } from './model/model.ts'
import { dueJob } from './model/queue.ts'
import { eraseProject, pauseProject, pauseSession } from './pauses.ts'
import { watchOver } from './reminders.ts'
import { Runtime, type EngineOptions } from './runtime.ts'
import type { ResolvedSettings } from './settings-layers.ts'
import { settle } from './settle.ts'

/** Event in, decision out. One engine serves any number of sessions and projects. */
export class Engine {
  readonly #runtime: Runtime

  /** Opens nothing and never throws. */
  constructor(options: EngineOptions = {}) {
    this.#runtime = new Runtime(options)
  }

  get paths(): Paths {
    return this.#runtime.paths
  }

  get env(): Env {
    return this.#runtime.env
  }

  now(): number {
    return this.#runtime.now()
  }

  /** The settings as they are now, with where each came from and what was wrong. */
  settings(): ResolvedSettings {
    return this.#runtime.refreshed().resolvedSettings
  }

  /** Sets values above every other source, for this engine only. Returns what is wrong with them, if anything. */
  override(values: object): string | undefined {
    this.#runtime.override(values)
    return this.settings().problems.find((problem) => problem.startsWith('override'))
  }

  /** What is wrong with the person's settings and rules file. */
  problems(): string[] {
    const { problem } = sections(this.#runtime.refreshed())
    return [...this.settings().problems.map((text) => `Setting not used, from ${text}`), ...(problem ? [problem] : [])]
  }

  rulesFile(): string {
    return rulesFile(this.#runtime.refreshed())
  }

  /** The person's rules and the retro prompt, for the system prompt. Cheap enough for every request. */
  sections(): Sections {
    const { rules, retro } = sections(this.#runtime.refreshed())
    return { rules, retro }
  }

  /** Ask before a call runs. It needs no store and never throws. */
  check(call: PendingCall): Intervention | undefined {
    return check(this.#runtime.refreshed(), call)
  }

  /** The guard's finding on a call, even when the guard is off. */
  inspect(call: PendingCall): Finding | undefined {
    return inspect(this.#runtime.refreshed(), call)
  }

  /** Never throws: a fault is kept for `immune doctor` and named in `problem`. */
  handle(event: Event): Decision {
    const runtime = this.#runtime.refreshed()
    const decision = emptyDecision()
    try {
      const state = runtime.state(event.session, 'cwd' in event ? event.cwd : undefined)
      // Outside a live session the state is one object in memory, and needs no saving.
      const before = runtime.isLive && JSON.stringify(state)
      const at = Date.parse(event.at ?? '') || runtime.now()
      const handling = { runtime, state, at, decision }
      try {
        // These two need no store, so they come first.
        watchOver(handling, event)
        if (runtime.options.carryInstructions) carryInstructions(handling, event)
        remember(handling, event)
      } finally {
        if (before && JSON.stringify(state) !== before)
          runtime.saveState(event.type === 'tool' ? runtime.merged(state) : state)
      }
    } catch (error) {
      decision.problem = runtime.fault(String(event?.type), error)
    }
    runtime.debug(() => ({ event: event?.type, session: event?.session, ...decision }))
    return decision
  }

  /** Starts a past session in a place that the caller has worked out, since its folder may be gone. */
  startAt(place: Place, { session: id, cwd, host = '' }: StartEvent): void {
    this.#runtime.saveState({ id, host, cwd, place, inContext: [], answered: [] })
  }

  /** Takes in whatever is waiting, as the end of a turn does. Throws when the store cannot be used. */
  settle(): Changes {
    const changes = noChanges()
    settle(this.#runtime.refreshed(), changes)
    return changes
  }

  /** Whether `work` has something to do. Never throws. */
  hasModelWork(): boolean {
    try {
      return dueJob(this.#runtime.refreshed()) !== undefined
    } catch (error) {
      this.report('model', error)
      return false
    }
  }

  /** Has the model distiller go through its queue. No turn should wait for this. Never rejects. */
  async work({ signal, hostModel }: { signal?: AbortSignal; hostModel?: Model } = {}): Promise<void> {
    try {
      const { work } = await import('./model/work.ts')
      await work(this.#runtime.refreshed(), signal ?? new AbortController().signal, hostModel)
    } catch (error) {
      this.report('model', error)
    }
  }

  /** A paused session is neither recorded nor advised. The guard and the reminders go on. */
  pause(session: string, paused: boolean, cwd?: string): void {
    pauseSession(this.#runtime, this.#runtime.state(session, cwd), paused)
  }

  pauseProject(project: Project, paused: boolean): void {
    pauseProject(this.#runtime, project, paused)
  }

  hasSession(session: string): boolean {
    return this.#runtime.spool.readState(spoolName(session)) !== undefined
  }

  isPaused(session: string): boolean {
    return this.#runtime.spool.readState(spoolName(session))?.paused === true
  }

  /** Deletes a project with all that is stored about it, the spool included. False if a reader kept the log in use. */
  eraseProject(project: Project): boolean {
    return eraseProject(this.#runtime, project)
  }

  /** The store, for commands that read or manage it. Throws a StoreError when it cannot be opened. */
  store(): Store {
    return this.#runtime.store()
  }

  /** Keeps a fault of the caller's, such as a host adapter's, for `immune doctor`. Returns its message. */
  report(where: string, error: unknown): string {
    return this.#runtime.fault(where, error)
  }

  /** Closes the store. The engine opens it again if it is used afterwards. */
  close(): void {
    this.#runtime.close()
  }
}
