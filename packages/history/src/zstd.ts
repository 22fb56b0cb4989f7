// DSH appends a frame for every write. Node throws on a half-written last one, and cannot say where each ends,
// so frames are cut apart here (RFC 8878) and decoded one by one.
import { Readable } from 'node:stream'
import { createZstdDecompress, zstdDecompressSync } from 'node:zlib'
import { WINDOW_BYTES, type OpenFile } from './file.ts'

/** A piece of a file's text. `end` is set where the file can be taken up again just after it. */
export type Chunk = { bytes: Buffer; end?: number } | { problem: 'torn' | 'damaged' }

const MAGIC = 0xfd2fb528
const SKIPPABLE_MAGIC = 0x184d2a5
const SMALL_TEXT_BYTES = 1024 * 1024

function numberAt(file: OpenFile, at: number, length: number): number {
  const bytes = file.read(at, length)
  return bytes.length === length ? bytes.readUIntLE(0, length) : 0
}

export function isFrame(file: OpenFile, at: number): boolean {
  const magic = numberAt(file, at, 4)
  return magic === MAGIC || magic >>> 4 === SKIPPABLE_MAGIC
}

/** Past the end of the file when the frame is incomplete. */
function frameEnd(file: OpenFile, at: number): number {
  if (numberAt(file, at, 4) !== MAGIC) return at + 8 + numberAt(file, at + 4, 4)
  const flags = numberAt(file, at + 4, 1)
  const singleSegment = (flags >> 5) & 1
  let end = at + 6 - singleSegment + [0, 1, 2, 4][flags & 3]! + [singleSegment, 2, 4, 8][flags >> 6]!
  for (let isLast = false; !isLast && end <= file.size;) {
    const block = numberAt(file, end, 3)
    const isRunLength = ((block >> 1) & 3) === 1
    isLast = (block & 1) === 1
    end += 3 + (isRunLength ? 1 : block >> 3)
  }
  return flags & 4 ? end + 4 : end
}

/** Most frames are tiny, and a stream for each would take ten times as long. */
function smallFrame(file: OpenFile, start: number, end: number): Buffer | undefined {
  if (end - start > WINDOW_BYTES) return undefined
  try {
    return zstdDecompressSync(file.read(start, end - start), { maxOutputLength: SMALL_TEXT_BYTES })
  } catch (error) {
    if (error instanceof RangeError) return undefined
    throw error
  }
}

export async function* zstdChunks(file: OpenFile, offset: number): AsyncGenerator<Chunk> {
  for (let start = offset, end; start < file.size; start = end) {
    if (!isFrame(file, start)) return yield { problem: start + 4 > file.size ? 'torn' : 'damaged' }
    end = frameEnd(file, start)
    if (end > file.size) return yield { problem: 'torn' }
    try {
      const small = smallFrame(file, start, end)
      if (!small) {
        const frame = Readable.from(file.pieces(start, end), { objectMode: false })
        for await (const bytes of frame.compose(createZstdDecompress({ chunkSize: WINDOW_BYTES }))) yield { bytes }
      }
      yield { bytes: small ?? Buffer.alloc(0), end }
    } catch {
      yield { problem: 'damaged' }
    }
  }
}
