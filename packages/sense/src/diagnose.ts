import type { Symptom } from './call.ts'
import type { Clue, Report } from './clues.ts'
import { NOISE, RANK } from './error-styles.ts'
import { clip } from './excerpt.ts'
import { withoutRoot } from './paths.ts'
import { symptomOf } from './symptom.ts'

/** Signing is the costly step, so only this many of the best clues are signed. */
const MAX_SIGNED = 60
const MAX_ALIKE = 3
const MAX_SYMPTOMS = 3
const MAX_LINT_SYMPTOMS = 12
/** A mere mention of trouble counts only this near the end: earlier ones are the log of a run that went on. */
const MENTION_LINES = 25
const LAST_WORDS_LINES = 4
const SENTENCE = /(?:\p{L}{2}\S{0,20} +){2}\S|\p{sc=Han}{4}/u

/** Python's and Node's frames. */
const FRAME = /^File "([^"]+)", line (\d+)|^at (?:.* \()?([^\s()]+):(\d+):\d+\)?$/
const LIBRARY = /^(?:\/|[A-Za-z]:|node:|<)|node_modules|site-packages/
/** Assertions whose first line is the same for every test, and the lines under them that tell them apart. */
const HEADING = /(?:equal:|\(expected\)(?: \/\/.*)?|right` failed|\(\) Failure.*|^Failure\/Error: .*)$/
const VALUES =
  /^(?:(?:Expected|Received|Actual|left|right|expected|got)[\w ]*: .*|\S+ [!=]==? \S+|[+-] +(?!actual|expected|Expected|Received)\S.*)$/
const USAGE = /^(?:error: )?usage: /i
const EMPTY_ASSERTION = /(?:AssertionError|\bassert (?:0|False|True|None))$/

/** The errors that a failed call reported, most telling first. Empty when it only said that it failed. */
export function symptomsOf({ lines, clues }: Report, root?: string): Symptom[] {
  const sign = (line: string): Symptom => symptomOf(withoutRoot(line, root))
  const telling = clues.filter(
    ({ rank, at }) => rank > RANK.closing && (rank !== RANK.mention || lines.length - at <= MENTION_LINES),
  )
  const scored = withoutRepeats(telling)
    .sort((a, b) => b.rank - a.rank)
    .slice(0, MAX_SIGNED)
    .map((clue) => {
      const symptom = sign(withValues(clue, lines))
      return { clue, symptom, score: clue.rank + specificity(symptom, clue.rank) }
    })
    .sort((a, b) => b.score - a.score)

  const chosen = new Map<string, Symptom>()
  const [best] = scored
  for (const { clue, symptom, score } of scored) {
    const isPeer =
      clue.rank === RANK.cause ||
      score === best!.score ||
      (best!.symptom.class === 'assertion' && clue.rank === RANK.test)
    const hasRoom = chosen.size < (symptom.class === 'lint' ? MAX_LINT_SYMPTOMS : MAX_SYMPTOMS)
    if (!isPeer || !hasRoom || chosen.has(symptom.signature)) continue
    if (chosen.size > 0 && (EMPTY_ASSERTION.test(symptom.line) || USAGE.test(symptom.line))) continue
    chosen.set(symptom.signature, symptom.file ? symptom : { ...symptom, ...frameNear(lines, clue.at, root) })
  }
  // `| tail` often leaves only a closing hint, so it is signed with or without the error above it.
  const hint = closingHint(lines)
  const last = hint ?? (best ? undefined : lastWords(lines, clues))
  return [...chosen.values(), ...(last ? [sign(last)] : [])]
}

/** A linter repeats one rule many times, and puts it first or last in the message. A few of each kind are enough. */
function withoutRepeats(clues: Clue[]): Clue[] {
  const counts = new Map<string, number>()
  return clues.filter(({ line }) => {
    const words = line.split(' ')
    const kind = words.slice(1, 4).find((word) => /^[A-Z]+\d|\/.*:$/.test(word)) ?? words.at(-1)!
    counts.set(kind, (counts.get(kind) ?? 0) + 1)
    return counts.get(kind)! <= MAX_ALIKE
  })
}

/** git is left out: it gives hints after a success too, and they run over several lines. */
export function closingHint(lines: string[]): string | undefined {
  const [previous, last] = ['', ...lines.filter(Boolean)].slice(-2)
  return last?.startsWith('hint: ') && !previous!.startsWith('hint:') ? last : undefined
}

/** A program that we do not know usually ends on its reason, whatever the words. */
function lastWords(lines: string[], clues: Clue[]): string | undefined {
  // Above a test runner's verdict there are only the tests' own logs.
  if (clues.some(({ line }) => /^FAIL\b|\b[1-9]\d* (?:failed|failing)\b/.test(line))) return undefined
  const closing = new Set(clues.filter(({ rank }) => rank === RANK.closing).map(({ at }) => at))
  const said = lines.filter((line, at) => /\p{L}{2}/u.test(line) && !closing.has(at) && !NOISE.test(line))
  const ending = said.slice(-LAST_WORDS_LINES)
  // What follows a colon is that day's list of files, or a command to run.
  return said.length === 1
    ? said[0]
    : (ending.findLast((line) => line.endsWith(':') && SENTENCE.test(line)) ??
        ending.findLast((line) => SENTENCE.test(line)))
}

function withValues({ line, at }: Clue, lines: string[]): string {
  if (!HEADING.test(line)) return line
  const below = lines.slice(at + 1, at + 10)
  const end = below.findIndex((next) => /^(?:code: |at )/.test(next))
  const values = below.slice(0, end < 0 ? undefined : end).filter((next) => VALUES.test(next))
  return [line, ...values.slice(0, 2)].join(' ')
}

/** A line that names a known cause outranks a vaguer one of its own rank, and of the rank above. */
function specificity(symptom: Symptom, rank: number): number {
  if (rank === RANK.warning) return 0
  switch (symptom.class) {
    case 'other':
    case 'compile':
    case 'lint':
      return 0
    case 'assertion':
      if (EMPTY_ASSERTION.test(symptom.line)) return RANK.test - rank - 0.5
      return rank === RANK.mention ? 1.5 : 0
    default:
      // A usage text follows the real complaint, and a compiler's first error explains the later ones.
      if (USAGE.test(symptom.line) || (symptom.class === 'missing-name' && symptom.file)) return 0
      return rank === RANK.mention ? 2.25 : rank === RANK.report ? 1.25 : 0.5
  }
}

/** The innermost frame in the project's own code: above a Python exception, below a Node one. */
function frameNear(lines: string[], at: number, root?: string): Pick<Symptom, 'file' | 'row'> | undefined {
  const nearby = lines[at + 1]?.startsWith('at ')
    ? lines.slice(at + 1, at + 12)
    : lines.slice(Math.max(0, at - 60), at).reverse()
  for (const line of nearby) {
    const frame = FRAME.exec(withoutRoot(line, root))
    const file = frame?.[1] ?? frame?.[3]
    if (file && !LIBRARY.test(file)) return { file: clip(file, 300), row: Number(frame![2] ?? frame![4]) }
  }
  return undefined
}
