import { isComment, type LineChange } from './files.ts'
import { changedMiddle, isTypo } from './text.ts'

/** A small piece of code, and what was written in its place. */
export interface Substitution {
  from: string
  to: string
  /** The whole line before the change. */
  line: string
}

const MAX_PIECE_CHARS = 60
const MAX_LINE_CHARS = 200
const MAX_LINES = 8

/** Dotted names and strings stay whole, so that a piece can be read alone. */
const tokensOf = (line: string): string[] =>
  line.match(/[\w$]+(?:(?:\.|::|->)[\w$]+)*|"[^"]*"|'[^']*'|[=!<>&|?]+|\s+|./g) ?? []

/** The lines of a change that were altered in one small place, each reduced to that place. */
export function substitutionsOf({ removed, added }: LineChange): Substitution[] {
  const [old, fresh] = [removed, added].map((lines) =>
    lines.filter((line) => !isComment(line) && line.length <= MAX_LINE_CHARS),
  ) as [string[], string[]]
  if (old.length > MAX_LINES || fresh.length > MAX_LINES) return []
  const isOnlyPair = old.length === 1 && fresh.length === 1
  return old.flatMap((line) => {
    const pieces = fresh.map((other) => piecesOf(line, other)).sort((a, b) => a.join('').length - b.join('').length)[0]
    if (!pieces) return []
    const [from, to] = pieces
    const isSmall = Math.max(from.length, to.length) <= MAX_PIECE_CHARS && (isOnlyPair || from.length < line.length)
    const isSlip = /^[\w.]+$/.test(from + to) && isTypo(from, to)
    return isSmall && from && to && !isSlip ? [{ from, to, line }] : []
  })
}

function piecesOf(before: string, after: string): [from: string, to: string] {
  const [old, fresh] = [tokensOf(before), tokensOf(after)]
  const [lost, gained] = changedMiddle(old, fresh)
  const [from, to] = [lost.join('').trim(), gained.join('').trim()]
  const isReadable = (piece: string): boolean =>
    piece !== '' && piece.split(/[([{]/).length === piece.split(/[)\]}]/).length
  // A bare insertion or half a bracket says nothing without its line.
  return isReadable(from) && isReadable(to) ? [from, to] : [before, after]
}
