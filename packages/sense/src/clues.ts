import { type Around, COMPLAINT, LANDMARK, NOISE, PASSED, RANK, STYLES } from './error-styles.ts'
import { clip } from './excerpt.ts'

const MAX_LINE_CHARS = 600
const MAX_CLUES = 1000
/** What Turborepo, pnpm, BuildKit, Compose, concurrently, Terraform and rustc put before each line that they pass on. */
const RELAY =
  /^(?:@?[\w/-]+(?::[a-z][\w-]*){1,2}:|[\w-]+\/[\w/-]+ [a-z][\w:-]*:|#\d+ \d+\.\d+|[a-z][\w-]*-\d+ +\||\[\d\]|│|= note:(?= \S*ld: )) +/

/** A line of output that may say what went wrong. */
export interface Clue {
  line: string
  /** Its index in the report's lines. */
  at: number
  rank: number
  proves: boolean
}

export interface Report {
  /** Without indentation, and cut short. */
  lines: string[]
  clues: Clue[]
}

/** Finds the lines of a program's output that may be errors. */
export function readOutput(output: string): Report {
  const lines = output
    .split('\n')
    .map((line) => (line.length > MAX_LINE_CHARS ? clip(line, MAX_LINE_CHARS) : line).trim().replace(RELAY, ''))
  const clues: Clue[] = []
  for (let at = 0; at < lines.length && clues.length < MAX_CLUES; at++) {
    const clue = clueAt(lines, at)
    if (clue) clues.push(clue)
  }
  return { lines, clues }
}

function clueAt(lines: string[], at: number): Clue | undefined {
  const line = lines[at]!
  const complains = COMPLAINT.test(line)
  if (!(complains || LANDMARK.test(line)) || NOISE.test(line) || PASSED.test(line)) return undefined
  for (const { pattern, rank, proves = false, join } of STYLES) {
    const match = pattern.exec(line)
    const joined = match && (join ? join(match, around(lines, at)) : line)
    if (joined) return { line: joined, at, rank, proves }
  }
  return complains ? { line, at, rank: RANK.mention, proves: false } : undefined
}

function around(lines: string[], at: number): Around {
  const search = (step: number) => (pattern: RegExp, maxLines: number) => {
    for (let distance = 1; distance <= maxLines && lines[at + step * distance] !== undefined; distance++) {
      const match = pattern.exec(lines[at + step * distance]!)
      if (match) return match
    }
    return undefined
  }
  const paragraph = (): string => {
    const next = lines.slice(at + 1, at + 6)
    return next.slice(0, next.includes('') ? next.indexOf('') : undefined).join(' ')
  }
  return { after: search(1), before: search(-1), paragraph }
}

/** The command that a task runner said it was starting. */
export function echoedCommand(output: string): string | undefined {
  return /^(?:> (?!\S+@\S* )|\$ )(.+)/m.exec(output)?.[1]
}
