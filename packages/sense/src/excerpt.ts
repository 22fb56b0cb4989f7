import { redact } from './redact.ts'

/** Text redacted beyond a cut, so that a secret which straddles the cut is still recognised. */
const MARGIN_CHARS = 600
const CONTROL =
  // oxlint-disable-next-line no-control-regex -- terminal escapes and binary bytes are what it removes
  /\x1b\[[0-?]{0,40}[ -/]?[@-~]|\x1b\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)|\x1b\(B|[\0-\x08\x0b-\x1f\x7f]\n?/g

/** The end of a text may open inside a private key, whose lines a viewer has numbered or marked. */
const END_OF_KEY = /^[^]*-----END [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,8}-----/

/** What is echoed at the far edge may be piped to a password prompt that lies beyond it. */
const OPEN_ECHO = /(\b(?:echo|printf) )[^\n]{0,300}$/

/** Without colour codes and control characters; a carriage return ends a line. */
export function plain(text: string): string {
  return text.replace(CONTROL, (code) => (code === '\r' || code.endsWith('\n') ? '\n' : ''))
}

/** The start of a text, redacted and without colour codes, in at most `maxChars`. Its cost does not grow with the text. */
export function clip(text: string, maxChars: number): string {
  const isWhole = text.length <= maxChars + MARGIN_CHARS
  const read = redact(plain(text.slice(0, maxChars + MARGIN_CHARS)))
  const safe = isWhole ? read : read.replace(OPEN_ECHO, '$1')
  if (isWhole && safe.length <= maxChars) return safe
  let end = safe.length
  // The last word of a partial text may be the unrecognisable half of a secret.
  if (!isWhole) while (end > Math.max(0, safe.length - MARGIN_CHARS) && safe.charCodeAt(end - 1) > 32) end--
  return maxChars < 1 ? '' : `${safe.slice(0, Math.min(end, maxChars - 1)).toWellFormed()}…`
}

/** Like `clip`, but keeps both ends. The end is whole lines, because half a line may be half a secret. */
export function excerpt(text: string, maxChars: number): string {
  if (text.length <= maxChars) return clip(text, maxChars)
  const half = Math.floor(maxChars / 2)
  const end = text.slice(-half - MARGIN_CHARS)
  const safe = redact(plain(end.length < text.length ? afterFirstLine(end).replace(END_OF_KEY, '') : end))
  const tail = safe.length < half ? safe : afterFirstLine(safe.slice(-half))
  return tail ? `${clip(text, half)}\n${tail}` : clip(text, maxChars)
}

/** Both ends of a long text, cut between lines. Not redacted: for reading, not for keeping. */
export function bothEnds(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const head = text.slice(0, maxChars / 2)
  return `${head.slice(0, head.lastIndexOf('\n') + 1) || head}\n${afterFirstLine(text.slice(-maxChars / 2))}`
}

/** A line goes on after a backslash, which may also be the character just before the text. */
function afterFirstLine(text: string): string {
  const newline = text.search(/[^\\\r]\r?\n/)
  return newline < 0 ? '' : text.slice(text.indexOf('\n', newline + 1) + 1)
}
