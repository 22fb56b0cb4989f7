import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import { messageOf, type Decision, type Engine, type Event } from '@immune/core'

type Sessionless<One> = One extends Event ? Omit<One, 'session'> : never

/** A session's workspace. One process serves many, so the process's own folder is only the last resort. */
export function folderOf(session: Session): string {
  return session.header.cwd ?? process.cwd()
}

/** What every part of the adapter shares, and the wall that keeps our faults out of the host. */
export class Plugin {
  readonly ctx: Context
  readonly engine: Engine
  /** One message for each name that could not be registered. */
  readonly skipped = new Set<string>()
  readonly #closers: (() => Promise<unknown>)[] = []
  readonly #started = new WeakSet<Session>()

  constructor(ctx: Context, engine: Engine) {
    this.ctx = ctx
    this.engine = engine
  }

  /** A throw in a listener would end the turn or replace a tool's result, so it is kept for `doctor` instead. */
  attempt<Value>(where: string, action: () => Value): Value | undefined {
    try {
      return action()
    } catch (error) {
      this.engine.report(`dsh ${where}`, error)
      return undefined
    }
  }

  /** Registers something under a name that another plugin may hold. */
  claim(what: string, register: () => unknown): void {
    try {
      register()
    } catch (error) {
      this.skipped.add(this.engine.report('dsh register', `Skipped the ${what}: ${messageOf(error)}`))
    }
  }

  /**
   * Runs `register` when a service is there and every other plugin has loaded. Whoever registers a name second throws,
   * and a plugin that throws stops DSH from starting, so the second must always be us.
   */
  afterOthers(service: string, register: (ctx: Context) => void): void {
    this.ctx.inject([service], (ctx) => {
      let isLive = true
      ctx.effect(() => () => void (isLive = false))
      const run = (): void => void (isLive && this.attempt('register', () => register(ctx)))
      // Another plugin's failure to load is the host's to report.
      Promise.resolve(ctx.get('loader')?.await()).then(run, run)
    })
  }

  /** Names work that must end before the store closes. */
  beforeClose(closer: () => Promise<unknown>): void {
    this.#closers.push(closer)
  }

  async close(): Promise<void> {
    const report = (error: unknown): string => this.engine.report('dsh close', error)
    await Promise.all(this.#closers.map((closer) => closer().catch(report)))
    this.attempt('close', () => this.engine.close())
  }

  /** Hands the engine one event. Sessions are started on first use, as DSH 0.2 has no event for their start. */
  send(session: Session, event: Sessionless<Event>): Decision {
    if (!this.#started.has(session)) {
      this.#started.add(session)
      const source = session.firstLiveSeq > 0 ? 'resume' : 'startup'
      this.send(session, { type: 'start', cwd: folderOf(session), source, parent: session.header.parentSession })
    }
    return this.engine.handle({ ...event, session: session.id })
  }
}
