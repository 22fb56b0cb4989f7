import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InputError, safeLine, type Event } from '@immune/core'
import { readLog, type Log } from '@immune/history'
import type { Context, Result } from '../command.ts'
import { typedPath } from '../typed-path.ts'
import { play, type Played } from '../replay/play.ts'
import { antibodies, counted } from '../words.ts'
import { anonymousEvent } from './anonymous.ts'
import { isNamed, type Selection } from './select.ts'

/** A fixture is replayed in memory, and is meant to be read. */
const MAX_EVENTS = 20_000

async function eventsOf(log: Log, { places, session }: Selection): Promise<Event[]> {
  const events: Event[] = []
  const started = new Set<string>()
  for await (const batch of readLog(log)) {
    for (const { event, start } of batch.events) {
      if (log.format === 'trace' && !isNamed(event.session, session)) continue
      // The replaying machine has no checkout to find, so the session starts at the root of its own.
      if (!started.has(start.session)) events.push(anonymousEvent({ ...start, cwd: places.of(start.cwd).root }))
      started.add(start.session)
      events.push(anonymousEvent(event))
    }
    if (events.length > MAX_EVENTS) {
      throw new InputError(
        `${log.path} has more than ${MAX_EVENTS} events, the limit for a fixture. Choose another session.`,
      )
    }
  }
  return events
}

/** The latest session that made a call; a subagent's only when there is no other. */
async function latestSession(selection: Selection): Promise<{ log: Log; events: Event[] }> {
  const latestFirst = selection.logs.toReversed().sort((a, b) => Number(!!a.parent) - Number(!!b.parent))
  for (const log of latestFirst) {
    const events = await eventsOf(log, selection)
    if (events.some(({ type }) => type === 'tool')) return { log, events }
  }
  throw new InputError('There is nothing to record: no session there made a tool call.')
}

function lineOf({ event, decision: { outcome, learned } }: Played): string {
  const expect = { outcome, learned: learned.length ? learned.map(({ advice }) => advice) : undefined }
  return `${JSON.stringify(outcome || learned.length ? { ...event, expect } : event)}\n`
}

/** Writes a session as a trace that expects what replaying it gives today. */
export async function recordFixture(
  context: Context,
  selection: Selection,
  { file: typed, dryRun }: { file: string; dryRun: boolean },
): Promise<Result> {
  const { log, events } = await latestSession(selection)
  const target = typedPath(context, typed)
  const isFolder = /[\\/]$/.test(typed) || statSync(target, { throwIfNoEntry: false })?.isDirectory()
  const file = isFolder ? join(target, `${events[0]!.session.replace(/[^\w-]/g, '_').slice(0, 100)}.jsonl`) : target
  if (existsSync(file)) throw new InputError(`${file} exists, so it was left alone. Name another file.`)

  const lines = events.map((event, index) => ({ line: index + 1, event }))
  const played = await play(lines, context, { verdicts: true, commands: [] })
  if (!dryRun) {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, played.map(lineOf).join(''), { flag: 'wx' })
  }
  const failures = played.filter(({ decision }) => decision.outcome === 'failure').length
  const learned = played.flatMap(({ decision }) => decision.learned).length
  const counts = `${counted(events.length, 'event')}, ${counted(failures, 'failure')}, ${antibodies(learned)} learned`
  const session = events[0]!.session
  return {
    text: [
      `${dryRun ? 'Would record' : 'Recorded'} session ${safeLine(session)} to ${file}: ${counts}`,
      'Secrets and home folders are replaced, but prompts, commands and code are not. Read it before you commit it.',
    ].join('\n'),
    data: { dryRun, file, session, source: log.path, events: events.length, failures, learned },
  }
}
