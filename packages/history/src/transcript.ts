import { hash, type ErrorEvent, type StartEvent, type ToolEvent } from '@immune/sense'
import type { HistoryEvent, Log } from './log.ts'

export type ToolFacts = Omit<ToolEvent, 'type' | 'session' | 'at'>

/** A call that was asked for and has no result yet. */
export type Asked = Pick<ToolEvent, 'tool' | 'input' | 'cwd'>

/** Enough of a text to tell it from its neighbours. */
export function gistOf(text: string): string {
  return hash(text.slice(0, 200))
}

function iso(time: number | undefined): string | undefined {
  return time === undefined ? undefined : new Date(time).toISOString()
}

/** Writes one session's events, and keeps track of its turn and of the calls that wait for a result. */
export class Transcript {
  readonly waiting = new Map<string, Asked>()
  readonly #start: StartEvent
  readonly #out: HistoryEvent[]
  #at?: string
  #isOpen = false

  constructor({ format, session, cwd = '', branch, parent, startedAt }: Log, out: HistoryEvent[]) {
    this.#start = { type: 'start', session, cwd, branch, parent, host: format, at: iso(startedAt) }
    this.#at = this.#start.at
    this.#out = out
  }

  /** Sets the time of the events that follow. A record without one keeps the last. */
  at(time: number | undefined): void {
    this.#at = iso(time) ?? this.#at
  }

  #add(facts: object, key?: string): void {
    const event = { ...facts, session: this.#start.session, at: this.#at } as HistoryEvent['event']
    this.#isOpen = event.type !== 'stop'
    this.#out.push({ event, start: this.#start, key: key && `${event.type} ${key}` })
  }

  /** A subagent's prompts are its parent's words, unless the host says otherwise. */
  prompt(key: string, text: string, isPersons: boolean = this.#start.parent === undefined): void {
    if (!text.trim()) return
    this.stop()
    this.#add({ type: 'prompt', text, ...(!isPersons && { from: 'agent' }) }, key)
  }

  say(text: string): void {
    if (text.trim()) this.#add({ type: 'say', text })
  }

  tool(key: string, facts: ToolFacts): void {
    if (facts.tool) this.#add({ type: 'tool', ...facts }, key)
  }

  /** Takes a call off the waiting list. */
  answer(id: string): Asked | undefined {
    const asked = this.waiting.get(id)
    this.waiting.delete(id)
    return asked
  }

  error(key: string, facts: Pick<ErrorEvent, 'message' | 'name'>): void {
    if (facts.message) this.#add({ type: 'error', kind: 'agent', ...facts }, key)
  }

  stop(): void {
    if (this.#isOpen) this.#add({ type: 'stop' })
  }
}
