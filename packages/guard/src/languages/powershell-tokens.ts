/** Splits PowerShell into words, separators and bracketed groups. */
import { nested, type Shell } from '../shell.ts'

export type Piece =
  { type: 'bare' | 'quoted' | 'variable'; text: string } | { type: 'group' | 'block' | 'table'; tokens: Token[] }

export interface Word {
  type: 'word'
  pieces: Piece[]
  source: string
}

/** `;` stands for every way to end a statement. */
export type Token = Word | { type: ';' | '|' | '&' | ',' | '>'; source: string }

interface Reader {
  readonly text: string
  readonly shell: Shell
  at: number
  isMalformed: boolean
}

const SPACE = /(?:[^\S\n]|`\n|#[^\n]*)+/y
const SEPARATOR = /&&|\|\||[;\n|&,]|[\d*]?>>?(?:&\d)?/y
const VARIABLE = /\$(?:\{([^{}\n]*)\}|((?:(?:env|global|script|local|using):)?\w+))/iy
const BARE = /[^\s;|&,(){}'"`$]+/y

export function tokenize(script: string, shell: Shell): { tokens: Token[]; isMalformed: boolean } {
  // PowerShell takes typographic quotes and dashes for plain ones.
  const text = script.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, '-')
  const reader = { text, shell, at: 0, isMalformed: false }
  return { tokens: readTokens(reader), isMalformed: reader.isMalformed }
}

function take(reader: Reader, pattern: RegExp): RegExpExecArray | null {
  pattern.lastIndex = reader.at
  const match = pattern.exec(reader.text)
  if (match) reader.at = pattern.lastIndex
  return match
}

/** Returns the text before `end`, and moves past it. */
function takeUntil(reader: Reader, end: string): string {
  const found = reader.text.indexOf(end, reader.at)
  if (found < 0) reader.isMalformed = true
  const text = reader.text.slice(reader.at, found < 0 ? undefined : found)
  reader.at += text.length + end.length
  return text
}

function readTokens(reader: Reader, closer?: string): Token[] {
  const tokens: Token[] = []
  for (take(reader, SPACE); reader.at < reader.text.length; take(reader, SPACE)) {
    const source = take(reader, SEPARATOR)?.[0]
    const bracket = source ? undefined : take(reader, /[)}]/y)?.[0]
    if (source) {
      const continues = source === '\n' && ['|', ','].includes(tokens.at(-1)?.type ?? '')
      if (continues || source.includes('>&')) continue
      const type = source === '|' || source === '&' || source === ',' ? source : source.includes('>') ? '>' : ';'
      tokens.push({ type, source })
    } else if (bracket) {
      if (bracket === closer) return tokens
      reader.isMalformed = true
    } else if (take(reader, /<#/y)) takeUntil(reader, '#>')
    else tokens.push(readWord(reader))
  }
  if (closer) reader.isMalformed = true
  return tokens
}

function readGroup(reader: Reader, type: 'group' | 'block' | 'table'): Piece {
  return { type, tokens: nested(reader.shell, () => readTokens(reader, type === 'group' ? ')' : '}')) }
}

function readWord(reader: Reader): Word {
  const start = reader.at
  const pieces: Piece[] = []
  for (;;) {
    const isFirst = reader.at === start
    if (isFirst && take(reader, /@?\{/y)) {
      pieces.push(readGroup(reader, reader.text[start] === '@' ? 'table' : 'block'))
      break
    }
    if (isFirst && take(reader, /@'[^\S\n]*\n/y)) pieces.push({ type: 'quoted', text: takeUntil(reader, "\n'@") })
    else if (isFirst && take(reader, /@"[^\S\n]*\n/y)) readExpandable(reader, /\n"@/y, pieces)
    else if (take(reader, /[$@]?\(/y)) pieces.push(readGroup(reader, 'group'))
    else if (isFirst && take(reader, /@(?=\w)/y)) pieces.push({ type: 'variable', text: take(reader, /\w+/y)![0] })
    else if (take(reader, /'/y)) {
      const text = takeUntil(reader, "'")
      pieces.push({ type: 'quoted', text: reader.text[reader.at] === "'" ? `${text}'` : text })
    } else if (take(reader, /"/y)) readExpandable(reader, /"(?!")/y, pieces)
    else {
      const piece = readVariable(reader) ?? readBare(reader)
      if (!piece) break
      pieces.push(piece)
    }
  }
  return { type: 'word', pieces, source: reader.text.slice(start, reader.at) }
}

function readVariable(reader: Reader): Piece | undefined {
  const match = take(reader, VARIABLE)
  return match ? { type: 'variable', text: (match[1] ?? match[2]!).replace(/^\w+:/, '') } : undefined
}

function readBare(reader: Reader): Piece | undefined {
  const match = take(reader, BARE) ?? take(reader, /`(?!\n)(.?)|\$/y)
  return match ? { type: 'bare', text: match[1] ?? match[0] } : undefined
}

function readExpandable(reader: Reader, end: RegExp, pieces: Piece[]): void {
  pieces.push({ type: 'quoted', text: '' })
  while (!take(reader, end)) {
    const piece = take(reader, /\$\(/y) ? readGroup(reader, 'group') : readVariable(reader)
    const match = piece ? undefined : take(reader, /`([^])|"(")|[^`"$\n]+|[^]/y)
    if (piece) pieces.push(piece)
    else if (match) pieces.push({ type: 'quoted', text: match[1] === 'n' ? '\n' : (match[1] ?? match[2] ?? match[0]) })
    else {
      reader.isMalformed = true
      return
    }
  }
}
