import { closeSync, fstatSync, openSync, readSync } from 'node:fs'

export const WINDOW_BYTES = 64 * 1024

/** A file as long as it was when opened, read through a window so that small reads are cheap. */
export class OpenFile {
  readonly size: number
  readonly modifiedAt: number
  readonly #descriptor: number
  #window: Buffer = Buffer.alloc(0)
  #windowAt = 0

  constructor(path: string) {
    this.#descriptor = openSync(path, 'r')
    const { size, mtimeMs } = fstatSync(this.#descriptor)
    this.size = size
    this.modifiedAt = mtimeMs
  }

  /** Fewer bytes come back at the end of the file. */
  read(at: number, length: number): Buffer {
    const end = Math.min(at + length, this.size)
    if (end <= at) return Buffer.alloc(0)
    if (at < this.#windowAt || end > this.#windowAt + this.#window.length) {
      const bytes = Buffer.allocUnsafe(Math.min(Math.max(length, WINDOW_BYTES), this.size - at))
      this.#window = bytes.subarray(0, readSync(this.#descriptor, bytes, 0, bytes.length, at))
      this.#windowAt = at
    }
    return this.#window.subarray(at - this.#windowAt, end - this.#windowAt)
  }

  *pieces(start: number, end: number): Generator<Buffer> {
    for (let at = start; at < end; at += WINDOW_BYTES) yield this.read(at, Math.min(WINDOW_BYTES, end - at))
  }

  close(): void {
    closeSync(this.#descriptor)
  }
}
