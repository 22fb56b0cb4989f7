import type { Event } from '@immune/sense'
import type { Env, Paths, Store } from '@immune/store'
import { noChanges, type Changes, type Decision } from './decision.ts'
import { remember } from './handlers.ts'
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
    return this.#runtime.resolvedSettings()
  }

  /** Never throws: a fault is kept for `immune doctor` and named in `problem`. */
  handle(event: Event): Decision {
    const runtime = this.#runtime
    const decision: Decision = { shown: [], context: '', ...noChanges() }
    try {
      const state = runtime.state(event.session, 'cwd' in event ? event.cwd : undefined)
      const before = JSON.stringify(state)
      const at = Date.parse(event.at ?? '') || runtime.now()
      try {
        remember({ runtime, state, at, decision }, event)
      } finally {
        if (JSON.stringify(state) !== before) runtime.saveState(state)
      }
    } catch (error) {
      decision.problem = runtime.fault(String(event?.type), error)
    }
    runtime.debug(() => ({ event: event?.type, session: event?.session, ...decision }))
    return decision
  }

  /** Takes in whatever is waiting, as the end of a turn does. Throws when the store cannot be used. */
  settle(): Changes {
    const changes = noChanges()
    settle(this.#runtime, changes)
    return changes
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
