import { readFileSync, statSync } from 'node:fs'
import { hash } from '@immune/sense'
import { expandHome } from './location.ts'

/** ZCode takes 24,000 characters of context from a hook. This leaves room for the header and for advice. */
export const MAX_RULES_BYTES = 20_000

/** ZCode drops a reply over 32,768 bytes, and in that JSON a quote, backslash or line break takes two. */
const MAX_ESCAPED_BYTES = 26_000

export interface Rules {
  /** Without a byte order mark, and with `\n` line ends. Empty when the file is missing, blank or has a problem. */
  text: string
  /** Changes whenever the file's content does. */
  version: string
  /** Why the file is not used, and what to do about it. */
  problem?: string
}

/** Reads the file afresh, so there is no watcher to miss an editor that saves by renaming. It never throws. */
export function readRules(file: string): Rules {
  const path = expandHome(file)
  const unusable = (version: string, cause: string): Rules => ({
    text: '',
    version,
    problem: `The rules file ${path} is not used: ${cause}`,
  })
  let bytes: Buffer
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats) return { text: '', version: 'missing' }
    if (!stats.isFile()) return unusable('not-a-file', 'it is not a regular file.')
    // Too long even if half of it is carriage returns, so it is not worth reading.
    if (stats.size > 2 * MAX_RULES_BYTES + 3) return unusable(`${stats.size}-${stats.mtimeMs}`, tooLong(stats.size))
    bytes = readFileSync(path)
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    return code === 'ENOENT' ? { text: '', version: 'missing' } : unusable('unreadable', `${message}.`)
  }
  const version = versionOf(bytes)
  const text = decode(bytes)
  if (text === undefined) return unusable(version, 'it is not UTF-8 text. Save it again with the encoding UTF-8.')
  const cause = objection(text)
  return cause ? unusable(version, cause) : { text: text.trim() === '' ? '' : text, version }
}

export function versionOf(bytes: Buffer): string {
  return hash(bytes.toString('latin1'))
}

/** Why this text cannot be the rules, if it cannot. */
export function objection(text: string): string | undefined {
  const size = Buffer.byteLength(text)
  if (size > MAX_RULES_BYTES) return tooLong(size)
  // UTF-16 without a byte order mark is valid UTF-8, with a NUL beside each letter.
  if (text.includes('\0')) return 'it is not UTF-8 text, as it holds NUL characters.'
  if (Buffer.byteLength(JSON.stringify(text)) > MAX_ESCAPED_BYTES) {
    return `it is over ${MAX_ESCAPED_BYTES} bytes once quotes, backslashes and line breaks are escaped. Shorten it.`
  }
  return undefined
}

function tooLong(size: number): string {
  return `it is ${size} bytes long, and the limit is ${MAX_RULES_BYTES}. Shorten it.`
}

function decode(bytes: Buffer): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replaceAll('\r\n', '\n')
  } catch {
    // The decoder throws only for bytes that are not UTF-8.
    return undefined
  }
}
