import * as fs from 'node:fs'
import { dirname, resolve } from 'node:path'
import { expandHome } from './location.ts'
import { objection, readRules, versionOf } from './read.ts'

/**
 * Saves a person's own edit, unless the file has changed since they read `version`. A reader sees the old text or the
 * new, never a part. The file keeps its links, mode, byte order mark and line ends.
 * @throws When the text could not be read back, or the present file has a `problem` and so was never shown to them.
 */
export function saveRules(file: string, text: string, version: string): { version: string } | { conflict: true } {
  const clean = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')
  const cause = objection(clean)
  if (cause) throw new Error(`The text was not saved: ${cause}`)
  const present = readRules(file)
  if (present.version !== version) return { conflict: true }
  if (present.problem) throw new Error(`The text was not saved. ${present.problem}`)

  const path = followLinks(expandHome(file))
  const stats = fs.statSync(path, { throwIfNoEntry: false })
  // A rename would replace a read-only file without complaint.
  if (stats) fs.accessSync(path, fs.constants.W_OK)
  const bytes = Buffer.from(stats ? inStyleOf(fs.readFileSync(path, 'utf8'), clean) : clean)
  const draft = `${path}.${process.pid}.tmp`
  fs.mkdirSync(dirname(path), { recursive: true })
  try {
    fs.writeFileSync(draft, bytes, { flush: true, mode: 0o600 })
    if (stats) fs.chmodSync(draft, stats.mode)
    // Flushing takes long enough for an editor to save meanwhile.
    if (readRules(file).version !== version) return { conflict: true }
    fs.renameSync(draft, path)
  } finally {
    fs.rmSync(draft, { force: true })
  }
  return { version: versionOf(bytes) }
}

/** Unlike `realpath`, this follows a link whose target does not exist yet. A loop has already failed the read. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path
  return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)))
}

function inStyleOf(old: string, text: string): string {
  return (old.startsWith('\uFEFF') ? '\uFEFF' : '') + (old.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text)
}
