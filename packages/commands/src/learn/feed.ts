import { setTimeout } from 'node:timers/promises'
import { messageOf, type Engine, type Importer } from '@immune/core'
import { breathe, readLog, type Batch, type Cursor, type HistoryEvent, type Log, type Skipped } from '@immune/history'
import { hash } from '@immune/sense'
import type { Project, Store } from '@immune/store'
import { counted } from '../words.ts'
import { isNamed, type Selection } from './select.ts'

export interface Reading {
  skipped: Record<Skipped['reason'], number>
  /** Where the first few were. */
  skippedAt: string[]
  /** Logs with nothing new in them, and logs of paused sessions and projects. */
  unchanged: number
  paused: number
}

/** What waits for the next transaction. A cursor follows the events that it covers. */
type Waiting = HistoryEvent | { log: Log; cursor: Cursor }

/**
 * A transaction takes about this many events, so that live hooks soon get the write lock. It ends with a turn where
 * it can, and is cut by count rather than by time, so that a dry run and a real one learn the same.
 */
const SLICE_EVENTS = { least: 150, most: 500 }
const WAITING_BYTES = 2 * 1024 * 1024
const PROGRESS_MS = 1000
const PLACES_SHOWN = 5

export function emptyReading(): Reading {
  return { skipped: { torn: 0, damaged: 0, 'too-long': 0, unknown: 0 }, skippedAt: [], unchanged: 0, paused: 0 }
}

/** Reads logs into an importer, in short transactions that move each log's cursor along with its events. */
export class Feed {
  readonly #reading = emptyReading()
  readonly #live: Engine
  readonly #importer: Importer
  readonly #selection: Selection
  #waiting: Waiting[] = []
  #bytes = 0

  constructor(live: Engine, importer: Importer, selection: Selection) {
    this.#live = live
    this.#importer = importer
    this.#selection = selection
  }

  #projectOf(store: Store, log: Log): Project | undefined {
    const session = log.format === 'trace' ? undefined : store.sessions.find(log.session)
    return session ? store.projects.get(session.project) : store.projects.find(this.#selection.places.of(log.cwd))
  }

  /** With the project in the key, an erased project is read again. */
  #cursorKey(project: Project, { format, path, session }: Log): string {
    return `history:${project.n}:${hash(format === 'zcode' ? `${path} ${session}` : path)}`
  }

  async #commit(): Promise<void> {
    const slice = this.#waiting
    this.#waiting = []
    this.#bytes = 0
    // A running session's calls reach its spool before they reach its log, so after this they are known.
    this.#live.settle()
    this.#importer.take(
      slice.filter((item) => 'event' in item),
      (store) => {
        for (const { log, cursor } of slice.filter((item) => 'cursor' in item)) {
          // A trace can hold several projects, and what a paused one left out must still be there to read.
          if (log.format === 'trace' && this.#importer.paused.size) continue
          const project = this.#projectOf(store, log)
          if (project) store.setNote(this.#cursorKey(project, log), cursor)
        }
      },
    )
    // SQLite has no queue for its lock: a waiting writer gets in only if it is free for a while.
    await setTimeout(2)
  }

  async #add(log: Log, { events, skipped, bytes, cursor }: Batch): Promise<void> {
    const { session } = this.#selection
    const { skipped: counts, skippedAt } = this.#reading
    for (const { reason, line, cause } of skipped) {
      counts[reason]++
      if (skippedAt.length < PLACES_SHOWN)
        skippedAt.push(`${log.path}${line ? `:${line}` : ''}${cause ? `: ${cause}` : ''}`)
    }
    for (const item of events) {
      // What the agent said teaches nothing.
      if (item.event.type === 'say' || item.event.type === 'step') continue
      if (log.format === 'trace' && !isNamed(item.event.session, session)) continue
      const count = this.#waiting.push(item)
      if (count >= SLICE_EVENTS[item.event.type === 'stop' ? 'least' : 'most']) await this.#commit()
    }
    if (log.format !== 'trace' || session === undefined) this.#waiting.push({ log, cursor })
    this.#bytes += bytes
    if (this.#bytes > WAITING_BYTES || this.#waiting.length >= SLICE_EVENTS.most) await this.#commit()
  }

  /** A log that can no longer be read, as when its host has just deleted it, does not stop the others. */
  async *#batchesOf(log: Log): AsyncGenerator<Batch> {
    const store = this.#importer.store()
    const project = this.#projectOf(store, log)
    const isPaused = log.format !== 'trace' && (project?.paused || this.#live.isPaused(log.session))
    if (isPaused) return void this.#reading.paused++
    const cursor = project && store.note<Cursor>(this.#cursorKey(project, log))
    let isUnchanged = true
    try {
      for await (const batch of readLog(log, cursor)) {
        isUnchanged = false
        yield batch
      }
      this.#reading.unchanged += Number(isUnchanged)
    } catch (error) {
      const { unread } = this.#selection
      if (!unread.some(({ path }) => path === log.path)) unread.push({ path: log.path, reason: messageOf(error) })
    }
  }

  async run(progress?: (text: string) => void): Promise<Reading> {
    const { logs } = this.#selection
    let shownAt = -Infinity
    for (const [index, log] of logs.entries()) {
      for await (const batch of this.#batchesOf(log)) {
        await this.#add(log, batch)
        if (performance.now() - shownAt < PROGRESS_MS) continue
        shownAt = performance.now()
        progress?.(`Reading log ${index + 1} of ${logs.length}: ${counted(this.#importer.tally.calls, 'call')} so far`)
      }
      await breathe()
    }
    if (this.#waiting.length) await this.#commit()
    this.#reading.paused += this.#importer.paused.size
    return this.#reading
  }
}
