import { hash } from '@immune/sense'
import { OpenFile } from './file.ts'
import { claudeCode } from './formats/claude-code.ts'
import { codex } from './formats/codex.ts'
import { dsh } from './formats/dsh.ts'
import type { Head, LineFormat } from './formats/format.ts'
import { trace } from './formats/trace.ts'
import { linesOf } from './lines.ts'
import { BATCH_BYTES, FIRST_CURSOR, type Batch, type Cursor, type HistoryEvent, type Log, type Skipped } from './log.ts'

const FORMATS = { dsh, codex, 'claude-code': claudeCode, trace }
type Name = keyof typeof FORMATS

/** A file that opens with this many lines of no known format is given up. */
const MAX_STRANGE_LINES = 20
const CHECK_BYTES = 256

/** The file's session, found from its content: none when it holds no session yet, undefined when it is no log. */
export async function describeFile(file: OpenFile, path: string): Promise<Log[] | undefined> {
  const head: Head = {}
  let [format, strange] = [undefined as Name | undefined, 0]
  reading: for await (const lines of linesOf(file, 0)) {
    for (const { record, problem } of lines) {
      if (record) format ??= (Object.keys(FORMATS) as Name[]).find((name) => FORMATS[name].recognises(record))
      if (
        format
          ? record && FORMATS[format].describe(record, head)
          : (record || problem) && ++strange === MAX_STRANGE_LINES
      )
        break reading
    }
  }
  const { session, startedAt = Math.floor(file.modifiedAt) } = head
  return format && (session ? [{ ...head, format, path, session, startedAt, size: file.size }] : [])
}

function checkOf(file: OpenFile, end: number): string {
  const length = Math.min(end, CHECK_BYTES)
  return hash(file.read(end - length, length).toString('latin1') + file.read(0, length).toString('latin1'))
}

/** How much text at the start of a fork's file is its parent's. */
async function inheritedBytes(file: OpenFile, format: LineFormat): Promise<number> {
  let end = 0
  for await (const lines of linesOf(file, 0)) {
    for (const { record, position } of lines) if (record && format.endsInheritance!(record, !end)) end = position
  }
  return end
}

async function* readFrom(file: OpenFile, log: Log, from: Cursor, stamp: string): AsyncGenerator<Batch> {
  const format = FORMATS[log.format as Name]
  const isFork = log.forkOf !== undefined && format.endsInheritance && !from.offset
  const inherited = isFork ? await inheritedBytes(file, format) : 0
  const [events, skipped]: [HistoryEvent[], Skipped[]] = [[], []]
  const reader = format.reader(log, events)
  let settled = { offset: from.offset, feeds: 0, position: 0 }
  let [position, given, end] = [0, 0, from.end]

  function batch(isLast: boolean): Batch {
    const done = Math.max(position, from.done) - settled.position
    const cursor = { stamp: isLast ? stamp : '', offset: settled.offset, line: from.line + settled.feeds, done, end }
    const bytes = position - given
    given = position
    return {
      events: events.splice(0),
      skipped: skipped.splice(0),
      bytes,
      cursor: { ...cursor, check: checkOf(file, end) },
    }
  }

  for await (const lines of linesOf(file, from.offset)) {
    for (const line of lines) {
      const { record, offset, feeds } = line
      const taken = !record || line.position <= inherited || reader.take(record)
      const reason = taken === true ? line.problem : 'unknown'
      // Lines that were read before are gone through again only for the calls that they left waiting.
      const isNew = !from.done || line.position > from.done || reason === 'torn'
      if (!isNew) events.length = 0
      else if (reason)
        skipped.push({ reason, line: from.line + line.number, ...(typeof taken === 'string' && { cause: taken }) })
      if (reason === 'torn') break
      position = line.position
      if (offset === undefined) continue
      end = Math.max(end, offset)
      if (position >= inherited && reader.isSettled()) settled = { offset, feeds, position }
    }
    if (position - given >= BATCH_BYTES) yield batch(false)
  }
  reader.end()
  yield batch(true)
}

export async function* readLineLog(log: Log, known: Cursor | undefined): AsyncGenerator<Batch> {
  const file = new OpenFile(log.path)
  try {
    const stamp = `${file.size} ${file.modifiedAt}`
    if (known?.stamp === stamp) return
    const hasGrown = known && known.end <= file.size && known.check === checkOf(file, known.end)
    yield* readFrom(file, log, hasGrown ? known : FIRST_CURSOR, stamp)
  } finally {
    file.close()
  }
}
