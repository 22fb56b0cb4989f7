import type { Event, StartEvent } from '@immune/sense'
import { textOf, timeOf } from '../fields.ts'
import type { HistoryEvent } from '../log.ts'
import { traceEvent } from '../trace-event.ts'
import { gistOf } from '../transcript.ts'
import type { LineFormat, Reader } from './format.ts'

interface Traced {
  start: StartEvent
  at?: string
  /** How many of its events have had the time `at`. Times and ids are optional, and two events can be alike. */
  count: number
}

function contentOf(event: Event): string | undefined {
  if (event.type === 'tool')
    return `${event.tool} ${event.id} ${gistOf(event.output ?? '')} ${gistOf(JSON.stringify(event.input) ?? '')}`
  return event.type === 'prompt' ? gistOf(event.text) : event.type === 'error' ? gistOf(event.message) : undefined
}

function reader(_: unknown, out: HistoryEvent[]): Reader {
  const sessions = new Map<string, Traced>()
  return {
    take(record) {
      const read = traceEvent(record)
      const session = textOf(record.session)
      // Even a faulty `start` says where its session ran, which keeps that session out of the caller's project.
      const guessed: StartEvent = { type: 'start', session, cwd: textOf(record.cwd) }
      const start = 'event' in read && read.event.type === 'start' ? read.event : guessed
      const traced = sessions.get(session) ?? { start: { ...start, host: 'trace' }, count: 0 }
      if ('event' in read || start.cwd) sessions.set(session, traced)
      if ('problem' in read) return read.problem
      const { event } = read
      const { at } = event
      if (event.type === 'start') return true
      const content = contentOf(event)
      if (content) Object.assign(traced, { at, count: traced.at === at ? traced.count + 1 : 1 })
      out.push({ event, start: traced.start, key: content && `${session} ${timeOf(at)} ${traced.count} ${content}` })
      return true
    },
    // Any later line may belong to any earlier session.
    isSettled: () => false,
    end() {},
  }
}

export const trace: LineFormat = {
  recognises: (record) => 'event' in traceEvent(record),
  describe(record, head) {
    Object.assign(head, { session: record.session, startedAt: timeOf(record.at), cwd: textOf(record.cwd) || undefined })
    return true
  },
  reader,
}
