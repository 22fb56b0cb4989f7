import { readFileSync, statSync } from 'node:fs'
import { InputError } from '@immune/core'

const MAX_FILE_BYTES = 256 * 1024 * 1024

/** The text of a file that a person named, without its byte order mark. */
export function readNamedFile(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats) throw new InputError(`${file} does not exist.`)
  if (stats.isDirectory()) throw new InputError(`${file} is a folder, not a file.`)
  if (stats.size > MAX_FILE_BYTES) throw new InputError(`${file} is larger than the limit of 256 MB.`)
  const bytes = readFileSync(file)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new InputError(`${file} is not UTF-8 text. Save it as UTF-8.`)
  }
}
