import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'

const ABANDONED_LOCK_MS = 3000
const PRIVATE_FILE = { mode: 0o600 }

export function codeOf(error: unknown): string {
  return (error as { code?: string } | undefined)?.code ?? ''
}

/** Runs `write`, making the private folder only when it proves to be missing: it nearly always exists. */
export function inFolder(file: string, write: () => void): void {
  try {
    write()
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
    write()
  }
}

/** The file's text without a byte order mark, or undefined when there is no such file. */
export function readText(file: string): string | undefined {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined
  return readFileSync(file, 'utf8').replace(/^\uFEFF/, '')
}

export function appendText(file: string, text: string): void {
  inFolder(file, () => appendFileSync(file, text, PRIVATE_FILE))
}

/** Readers see the old text or the new, never a part. */
export function replaceText(file: string, text: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`
  try {
    inFolder(file, () => writeFileSync(draft, text, PRIVATE_FILE))
    renameSync(draft, file)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
}

/** Blocks this thread for a few milliseconds, unevenly, so that rivals for a lock drift apart. */
export function backOff(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + 5 * Math.random())
}

/** Rewrites a file that people own, through any link to it, and one process at a time. */
export function editText(file: string, edit: (text: string) => string): void {
  const lock = `${file}.lock`
  for (;;) {
    try {
      inFolder(lock, () => writeFileSync(lock, '', { flag: 'wx' }))
      break
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error
      const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now())
      if (Math.abs(age) > ABANDONED_LOCK_MS) rmSync(lock, { force: true })
      else backOff()
    }
  }
  try {
    replaceText(existsSync(file) ? realpathSync(file) : file, edit(readText(file) ?? ''))
  } finally {
    rmSync(lock, { force: true })
  }
}

/** The JSON lines of `text`, less any that a killed writer or a full disk left torn. */
export function wholeLines<T>(text: string): T[] {
  return text.split('\n').flatMap((line) => {
    try {
      return line ? [JSON.parse(line) as T] : []
    } catch {
      return [] // A torn line was never acknowledged to its writer.
    }
  })
}
