import { MAX_RECORD_BYTES } from './log.ts'

/** Part of a line, and whether a backslash just before it escapes its first byte. */
interface Piece {
  bytes: Buffer
  startsEscaped: boolean
}

const [QUOTE, BACKSLASH] = [34, 92]
/** How much of each end of a very long string is kept: more than anything downstream reads. */
const KEPT_BYTES = 256 * 1024
const GAP = Buffer.from(' […] ')
/** The longest JSON escape, inside a string that is itself JSON. */
const ESCAPE_BYTES = 7

function isEscaped({ bytes, startsEscaped }: Piece, at: number): boolean {
  let start = at
  while (bytes[start - 1] === BACKSLASH) start--
  return (at - start + Number(start === 0 && startsEscaped)) % 2 === 1
}

function hasOwnQuote(piece: Piece): boolean {
  for (let at = -1; (at = piece.bytes.indexOf(QUOTE, at + 1)) >= 0;) if (!isEscaped(piece, at)) return true
  return false
}

/** The first place from `start` on that is inside neither an escape nor a character. */
function cutPoint(piece: Piece, start: number): number {
  const { bytes } = piece
  const isCut = (at: number): boolean =>
    bytes[at] === BACKSLASH
      ? !isEscaped(piece, at)
      : bytes[at]! >> 6 !== 2 && !bytes.subarray(at - ESCAPE_BYTES, at).includes(BACKSLASH)
  let at = start
  while (at < bytes.length && !isCut(at)) at++
  return at
}

function joined(pieces: Piece[]): Piece {
  return { bytes: Buffer.concat(pieces.map(({ bytes }) => bytes)), startsEscaped: !!pieces[0]?.startsEscaped }
}

/** Collects a JSON line of any length in little memory, by dropping the middle of each very long string. */
export class LineBuffer {
  isEmpty: boolean = true
  #parts: Buffer[] = []
  #size = 0
  #endsInEscape = false
  /** The latest pieces with no quote of their own, which therefore lie inside one string. */
  #run = { head: [] as Piece[], tail: [] as Piece[], headBytes: 0, tailBytes: 0, hasGap: false }

  #keep(bytes: Buffer): void {
    this.#size += bytes.length
    if (this.#size > MAX_RECORD_BYTES) this.#parts = []
    else this.#parts.push(bytes)
  }

  #endRun(): void {
    if (!this.#run.head.length) return
    const [head, tail] = [joined(this.#run.head), joined(this.#run.tail)]
    const kept = this.#run.hasGap
      ? [
          head.bytes.subarray(0, cutPoint(head, KEPT_BYTES - 1024)),
          GAP,
          tail.bytes.subarray(cutPoint(tail, ESCAPE_BYTES)),
        ]
      : [head.bytes, tail.bytes]
    for (const bytes of kept) this.#keep(bytes)
    this.#run = { head: [], tail: [], headBytes: 0, tailBytes: 0, hasGap: false }
  }

  add(bytes: Buffer): void {
    const piece = { bytes, startsEscaped: this.#endsInEscape }
    const isInString = !this.isEmpty && !hasOwnQuote(piece)
    const run = this.#run
    this.#endsInEscape = isEscaped(piece, bytes.length)
    this.isEmpty = false
    if (!isInString) {
      this.#endRun()
      this.#keep(bytes)
    } else if (run.headBytes < KEPT_BYTES) {
      run.head.push(piece)
      run.headBytes += bytes.length
    } else {
      run.tail.push(piece)
      run.tailBytes += bytes.length
      for (; run.tailBytes - run.tail[0]!.bytes.length >= KEPT_BYTES; run.hasGap = true)
        run.tailBytes -= run.tail.shift()!.bytes.length
    }
  }

  /** Empties the buffer. Undefined when the line is too long even so. */
  take(): Buffer | undefined {
    this.#endRun()
    const [parts, size] = [this.#parts, this.#size]
    this.#parts = []
    this.#size = 0
    this.#endsInEscape = false
    this.isEmpty = true
    return size > MAX_RECORD_BYTES ? undefined : parts.length === 1 ? parts[0] : Buffer.concat(parts)
  }
}
