import { breathe } from './breathe.ts'
import { isFields, type Fields } from './fields.ts'
import type { OpenFile } from './file.ts'
import { LineBuffer } from './line-buffer.ts'
import type { Skipped } from './log.ts'
import { isFrame, zstdChunks, type Chunk } from './zstd.ts'

/** A line with neither `record` nor `problem` is blank. */
export interface Line {
  record?: Fields
  problem?: Skipped['reason']
  /** Line feeds and bytes of text from where reading began to the end of this line. */
  feeds: number
  position: number
  /** The line's place among those read, from 1. */
  number: number
  /** The file offset from which reading can start just after this line, if there is one. */
  offset?: number
}

const [LF, CR] = [10, 13]
/** Drops a byte order mark, and refuses bytes that are not UTF-8. */
const decoder = new TextDecoder('utf-8', { fatal: true })

/** Cuts bytes into parsed lines. */
class Splitter {
  readonly #buffer = new LineBuffer()
  #feeds = 0
  #position = 0

  get isBetweenLines(): boolean {
    return this.#buffer.isEmpty
  }

  #hold(bytes: Buffer): void {
    this.#position += bytes.length
    this.#buffer.add(bytes)
  }

  /** Ends the line being held. `problem` is what it counts as when it cannot be parsed. */
  take(problem: Skipped['reason'], hasFeed: boolean = false): Line {
    const bytes = this.#buffer.take()
    const line: Line = { number: this.#feeds + 1, feeds: (this.#feeds += Number(hasFeed)), position: this.#position }
    if (!bytes) return { ...line, problem: problem === 'torn' ? problem : 'too-long' }
    try {
      const text = decoder.decode(bytes).trim()
      const record: unknown = text && JSON.parse(text)
      if (isFields(record)) line.record = record
      else if (text) line.problem = 'unknown'
    } catch {
      line.problem = problem
    }
    return line
  }

  *split(bytes: Buffer): Generator<Line> {
    const next = (byte: number, from: number): number => {
      const at = bytes.indexOf(byte, from)
      return at < 0 ? Infinity : at
    }
    let [start, lf, cr] = [0, next(LF, 0), next(CR, 0)]
    for (let end; (end = Math.min(lf, cr)) < Infinity;) {
      const hasFeed = end === lf
      this.#hold(bytes.subarray(start, end + 1))
      start = end + 1
      if (hasFeed) lf = next(LF, start)
      else cr = next(CR, start)
      yield this.take('damaged', hasFeed)
    }
    if (start < bytes.length) this.#hold(bytes.subarray(start))
  }
}

function* plainChunks(file: OpenFile, offset: number): Generator<Chunk> {
  for (const bytes of file.pieces(offset, file.size)) yield { bytes }
}

/** The JSON lines of a plain or zstd file, a chunk's worth at a time. Each list must be used before the next. */
export async function* linesOf(file: OpenFile, offset: number): AsyncGenerator<Iterable<Line>> {
  const isCompressed = isFrame(file, 0)
  const splitter = new Splitter()

  function* linesIn(chunk: Chunk): Generator<Line> {
    if ('problem' in chunk) return yield { ...splitter.take(chunk.problem), record: undefined, problem: chunk.problem }
    for (const line of splitter.split(chunk.bytes)) {
      if (!isCompressed) line.offset = offset + line.position
      yield line
    }
    if (chunk.end !== undefined && splitter.isBetweenLines) yield { ...splitter.take('damaged'), offset: chunk.end }
  }

  for await (const chunk of isCompressed ? zstdChunks(file, offset) : plainChunks(file, offset)) {
    yield linesIn(chunk)
    await breathe()
  }
  if (!splitter.isBetweenLines) yield [splitter.take('torn')]
}
