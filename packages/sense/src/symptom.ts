import type { ErrorClass, Symptom } from './call.ts'
import { classify } from './error-classes.ts'
import { parseErrorLine } from './error-line.ts'
import { clip } from './excerpt.ts'
import { hash } from './hash.ts'
import { refusalSymptom } from './refusals.ts'

/** Raised whenever a line would get another signature, so that stored lines can be signed again. */
export const SIGNATURE_VERSION = 1

const MAX_LINE_CHARS = 240
/** The end of a long line is kept too, because linters put the rule there. */
const LINE_END_CHARS = 70
const MAX_READ_CHARS = 2000
/** A message with this many plain words is identified by them, whatever names it holds. */
const TELLING_WORDS = 5

/** A place inside the runtime or its libraries says nothing, and crowds out the message. */
const LIBRARY_PLACE = /^(?:<internal:[^>]*>|\/(?:usr|opt)\/[^\s:(]*)(?::\d+:in [`'][^']*'|\(\d+,\d+\)): /
const BARE = /^'.*' (?:failed|exited with code -?\d+|was killed)$/
const PATH =
  /(?<![\w.@~/\\-])(?:[A-Za-z]:)?[\w.@~+-]*(?:[/\\][\w.@~+-]+)+[/\\]?|(?<![\w.-])[\w-]+\.(?:[cm]?[jt]sx?|py|go|rs|java|rb|php|p[lm]|cs|cc|cpp|[cho]|sh|sql)\b(?![.(])/g
const URL_OR_GLOB =
  /\b[a-z]{2,12}:\/\/[^\s')]+|(?<=no matches found: |imported from ).*|(?<=rejected\] )\S+|(?<![^\s=])[^\s=*]*\*[^\s*]\S*/g
const HTTP_STATUS = /\b[45]\d\d [A-Z][a-z]/
const QUOTED = /(?<!\w)'[^']*'(?!\w)/g
/** Names with a separator or a hump. An ALL_CAPS name is a variable or an error code, and says which error it is. */
const NAME = /(?<![\w.-])(?:(?=[\w.-]*[a-z])\w+(?:[_.-]\w+)+|[a-z]+[A-Z]\w*)/g
const CONSTANT = /\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/g

const UNPREFIXED: [library: string, symbols: RegExp][] = [
  ['m', /^(?:a?(?:sin|cos|tan)h?|atan2|sqrt|cbrt|pow|exp2?|log(?:2|10|1p)?|floor|ceil|l?round|trunc|fmod|hypot)[fl]?$/],
  ['z', /^(?:(?:de|in)flate\w*|(?:un)?compress\w*|gz[a-z]+|crc32|adler32|zlibVersion)$/],
  ['dl', /^dl(?:open|sym|close|error)$/],
]

/** Signs one error line. Signing a symptom's own `line` again gives the same signature. */
export function symptomOf(text: string): Symptom {
  const line = shortened(clip(text, MAX_READ_CHARS).replace(/\s+/g, ' ').trim().replace(LIBRARY_PLACE, ''))
  const refusal = refusalSymptom(line)
  if (refusal) return refusal
  const { message, rule, code, isDiagnostic, isTest, ...place } = parseErrorLine(line)
  const common = { line, ...place, ...((rule ?? code) && { rule: rule ?? code }) }
  if (BARE.test(message)) return { class: 'other', signature: hash(message), near: [], line, bare: true }
  const found = classify(message)
  if (rule) {
    // Which global is undefined decides the fix, so there the rule alone is only a near match.
    const isNamed = found.class === 'missing-name' && found.subject
    const key = `lint:${rule}`
    return {
      class: 'lint',
      ...(isNamed
        ? { subject: found.subject, signature: `${key}:${hash(found.subject!)}`, near: [key] }
        : { signature: key, near: [] }),
      ...common,
    }
  }
  const isPlain = found.class === 'other' || found.class === 'assertion'
  const errorClass = isPlain && isDiagnostic ? 'compile' : isPlain && isTest ? 'assertion' : found.class
  const [exact, ...looser] = found.subject
    ? subjectKeys(errorClass, found.subject, message)
    : wordingKeys(errorClass, message)
  const near = [...new Set(looser)].filter((key) => key !== exact).map(hash)
  return { ...found, class: errorClass, signature: hash(exact!), near, ...common }
}

/** What is missing identifies the error, whichever program says so. Near it are its siblings, then its wording. */
function subjectKeys(errorClass: ErrorClass, subject: string, message: string): string[] {
  const name = withoutTemporary(subject.replaceAll('\\', '/').replace(/^(?:\.\.?\/)+|[/.,:]$/g, ''))
  const parent =
    (errorClass === 'missing-path' || name.includes('/') ? /^.+\// : /^.+(?:\.|::)/).exec(name)?.[0] ??
    (/^undefined (?:reference|symbol)/.test(message) ? libraryOf(name) : undefined)
  const wording = withoutNames(withoutNumbers(message.replaceAll(subject, '_').replace(PATH, '_')))
  return [`${errorClass} ${name}`, ...(parent ? [`${errorClass} ${parent}*`] : []), wording]
}

/** C libraries mark their symbols with a prefix, apart from the oldest ones. */
function libraryOf(symbol: string): string | undefined {
  return UNPREFIXED.find(([, symbols]) => symbols.test(symbol))?.[0] ?? /^_*[A-Za-z\d]+_/.exec(symbol)?.[0]
}

function wordingKeys(errorClass: ErrorClass, message: string): string[] {
  if (errorClass === 'timeout') return [message]
  // The values are all that tells one failed assertion from another.
  if (errorClass === 'assertion') return [withoutTemporary(message.replace(/^Assertion\w*: /, ''))]
  const named = withoutNumbers(message.replace(URL_OR_GLOB, '_').replace(PATH, '_'))
  const unnamed = withoutNames(named)
  const words = unnamed.match(/\b[a-z]{2,}\b|[\u4e00-\u9fff]{2}/gi)?.length ?? 0
  // With hardly a word, as in `Error: 'x'`, a looser key would match anything.
  if (words < 3 && !HTTP_STATUS.test(message)) return [withoutNumbers(withoutTemporary(message))]
  const general = unnamed.replace(CONSTANT, '_')
  // In "cannot do this to that: the reason", the reason is what other cases share.
  const reason = /: .*: ((?:\S+ ){4}[^:]+)$/.exec(general)?.slice(1) ?? []
  return [words < TELLING_WORDS ? named : unnamed, unnamed, general, ...reason]
}

function withoutNames(message: string): string {
  return message
    .replace(QUOTED, (quoted) => (/^'[A-Z\d_]{3,}'$/.test(quoted) ? quoted.slice(1, -1) : '_'))
    .replace(NAME, '_')
    .replace(/(?<=\b(?:target|name|file|module|key|type|user): )\S+$/, '_')
}

/** Diagnostic codes and HTTP statuses stay, because they say which error it is. */
function withoutNumbers(message: string): string {
  return message
    .replace(/\b0x[\da-f]+\b|@[\da-f]{5,8}\b|\b(?=[a-f-]{0,12}\d)[\da-f][\da-f-]{6,}\b/gi, '0')
    .replace(
      /(?<![A-Z\d]|(?:HTTP|[Ss]tatus|code|[Ee]rror):? (?=[45]\d\d\b))(?![45]\d\d [A-Z][a-z])\d+(?:[.:,-]\d+)*/g,
      '0',
    )
    .replace(/(?:localhost|\[?::0?\]?):0/g, '0')
    .replace(/[.!]$/, '')
}

function withoutTemporary(text: string): string {
  return text
    .replace(
      /(?:\/private)?(?:\/var\/folders\/[^/\s]+\/[^/\s]+\/T|\/tmp|\/Temp)\/(?=[^/\s']*[\dA-Z])[^/\s']+/g,
      '/tmp/_',
    )
    .replace(/\b0x[\da-f]+\b|\b(?=[a-f-]{0,12}\d)[\da-f][\da-f-]{7,}\b/g, '0')
}

function shortened(line: string): string {
  if (line.length <= MAX_LINE_CHARS) return line
  return `${line.slice(0, MAX_LINE_CHARS - LINE_END_CHARS - 1)}…${line.slice(-LINE_END_CHARS)}`.toWellFormed()
}
