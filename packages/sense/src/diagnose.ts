import type { Symptom } from './call.ts'
import { type Around, NOISE, RANK, STYLES, SUSPECT } from './error-styles.ts'
import { clip } from './excerpt.ts'
import { withoutRoot } from './paths.ts'
import { symptomOf } from './symptom.ts'

const MAX_LINE_CHARS = 1000
const MAX_CLUES = 400
/** Signing is the costly step, so only this many of the best clues are signed. */
const MAX_SIGNED = 40
const MAX_SYMPTOMS = 3
const MAX_LINT_SYMPTOMS = 12
/** Python's and Node's frames. */
const FRAME = /^File "([^"]+)", line (\d+)|^at (?:.* \()?([^\s()]+):(\d+):\d+\)?$/
const LIBRARY = /^(?:\/|[A-Za-z]:|node:|<)|node_modules|site-packages/

/** A line of output that may say what went wrong. */
export interface Clue {
  line: string
  at: number
  rank: number
  proves: boolean
}

export interface Report {
  lines: string[]
  clues: Clue[]
}

/** Finds the lines of a program's output that may be errors. */
export function readOutput(output: string): Report {
  const lines = output.split('\n').map((line) => line.trim())
  const clues: Clue[] = []
  for (const [at, whole] of lines.entries()) {
    const line = whole.slice(0, MAX_LINE_CHARS)
    const clue = SUSPECT.test(line) && !NOISE.test(line) && clueAt(line, at, lines)
    if (clue) clues.push({ ...clue, line: clue.line === line ? whole : clue.line })
  }
  return { lines, clues: clues.length > MAX_CLUES ? clues.sort((a, b) => b.rank - a.rank).slice(0, MAX_CLUES) : clues }
}

function clueAt(line: string, at: number, lines: string[]): Clue | undefined {
  for (const { pattern, rank, proves = false, join } of STYLES) {
    const match = pattern.exec(line)
    if (!match) continue
    const joined = join ? join(match, around(lines, at)) : line
    if (joined) return { line: joined, at, rank, proves }
  }
  return { line, at, rank: RANK.mention, proves: false }
}

function around(lines: string[], at: number): Around {
  const search = (step: number) => (pattern: RegExp, maxLines: number) => {
    for (let distance = 1; distance <= maxLines; distance++) {
      const line = lines[at + step * distance]
      if (line === undefined) break
      const match = line.length <= MAX_LINE_CHARS && pattern.exec(line)
      if (match) return match
    }
    return undefined
  }
  return { after: search(1), before: search(-1) }
}

/** The errors that a failed call reported, most telling first. Empty when it only said that it failed. */
export function symptomsOf({ lines, clues }: Report, root?: string): Symptom[] {
  const sign = (line: string): Symptom => symptomOf(withoutRoot(line, root))
  const telling = clues.filter(({ rank }) => rank > RANK.closing).sort((a, b) => b.rank - a.rank)
  if (telling.length === 0) {
    const last = lines.findLast(
      (line, at) => /\p{L}{2}/u.test(line) && !NOISE.test(line) && !clues.some((clue) => clue.at === at),
    )
    return last && clues.every(({ proves }) => !proves) ? [sign(last)] : []
  }
  const scored = telling.slice(0, MAX_SIGNED).map((clue) => {
    const symptom = sign(clue.line)
    return { clue, symptom, score: clue.rank + specificity(symptom, clue) }
  })
  scored.sort((a, b) => b.score - a.score)
  const best = scored[0]!
  const isRedTest = best.symptom.class === 'assertion'
  const chosen = new Map<string, Symptom>()
  for (const { clue, symptom, score } of scored) {
    const isPeer = clue.rank === RANK.cause || score === best.score || (isRedTest && clue.rank === RANK.test)
    const hasRoom = chosen.size < (symptom.class === 'lint' ? MAX_LINT_SYMPTOMS : MAX_SYMPTOMS)
    if (!isPeer || !hasRoom || chosen.has(symptom.signature)) continue
    chosen.set(symptom.signature, symptom.file ? symptom : { ...symptom, ...frameNear(lines, clue.at, root) })
  }
  return [...chosen.values()]
}

/** A line that names a known cause outranks a vaguer one of its own rank, and of the rank above. */
function specificity(symptom: Symptom, clue: Clue): number {
  if (symptom.class === 'other' || symptom.class === 'compile' || symptom.class === 'lint') return 0
  if (symptom.class === 'assertion') return clue.rank === RANK.mention ? 1.5 : 0
  if (symptom.class === 'usage' && !symptom.subject) return 0
  if (symptom.class === 'missing-name' && symptom.file) return 0
  return clue.rank === RANK.mention ? 2.25 : clue.rank === RANK.report ? 1.25 : 0.5
}

/** The innermost frame in the project's own code: above a Python exception, below a Node one. */
function frameNear(lines: string[], at: number, root?: string): Pick<Symptom, 'file' | 'row'> | undefined {
  const nearby = lines[at + 1]?.startsWith('at ')
    ? lines.slice(at + 1, at + 12)
    : lines.slice(Math.max(0, at - 60), at).reverse()
  for (const line of nearby) {
    const frame = line.length < 300 && FRAME.exec(withoutRoot(line, root))
    if (frame && !LIBRARY.test(frame[1] ?? frame[3]!))
      return { file: clip(frame[1] ?? frame[3]!, 300), row: Number(frame[2] ?? frame[4]) }
  }
  return undefined
}
