import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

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
