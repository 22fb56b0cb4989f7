/** Walks a PowerShell script. Objects are lines of text here, and every script block is taken to run. */
import { assign, lines, noteMalformed, spend, UNKNOWN, variable, type Shell } from '../shell.ts'
import { tokenize, type Piece, type Token, type Word } from './powershell-tokens.ts'

export function interpretPowerShell(script: string, shell: Shell, stdin: string): string {
  const { tokens, isMalformed } = tokenize(script, shell)
  if (isMalformed) noteMalformed(shell, script)
  return runStatements(tokens, shell, stdin).join('\n')
}

function splitOn(tokens: Token[], separator: Token['type']): Token[][] {
  const parts: Token[][] = [[]]
  for (const token of tokens) {
    if (token.type === separator) parts.push([])
    else parts.at(-1)!.push(token)
  }
  return parts.filter((part) => part.length > 0)
}

function runStatements(tokens: Token[], shell: Shell, stdin: string = UNKNOWN): string[] {
  return splitOn(tokens, ';').flatMap((statement) => runStatement(statement, shell, stdin))
}

function runStatement(tokens: Token[], shell: Shell, stdin: string): string[] {
  const assignment = readAssignment(tokens)
  const items = splitOn(assignment?.value ?? tokens, '|').reduce<string[] | undefined>(
    (input, command) => runCommand(command, shell, input?.join('\n') ?? stdin),
    undefined,
  )
  if (!assignment) return items ?? []
  assign(shell, assignment.name, assignment.isPlain && items ? items : [UNKNOWN])
  return []
}

/** `$name = value`, spaced in any way, or the `$name in values` of a `foreach`. */
function readAssignment(tokens: Token[]): { name: string; value: Token[]; isPlain: boolean } | undefined {
  const [first, second] = tokens
  if (first?.type !== 'word') return undefined
  const at = first.pieces.findIndex((piece) => piece.type !== 'bare' || !/^\[.*\]$/.test(piece.text))
  const target = first.pieces[at]
  if (target?.type !== 'variable') return undefined
  const isJoined = first.pieces.length > at + 1
  const [operator, ...pieces] = isJoined ? first.pieces.slice(at + 1) : second?.type === 'word' ? second.pieces : []
  const match = operator?.type === 'bare' ? /^(?:([\w.+-]*)=|in$)(.*)/i.exec(operator.text) : null
  if (!match) return undefined
  if (match[2]) pieces.unshift({ type: 'bare', text: match[2] })
  const rest = tokens.slice(isJoined ? 1 : 2)
  const value: Token[] = pieces.length > 0 ? [{ type: 'word', pieces, source: first.source }, ...rest] : rest
  return { name: target.text, value, isPlain: !match[1] }
}

function runCommand(tokens: Token[], shell: Shell, stdin: string): string[] {
  const isCall = tokens[0]?.type === '&' || tokens[0]?.source === '.'
  const words = tokens.filter((token, at): token is Word => token.type === 'word' && tokens[at - 1]?.type !== '>')
  if (tokens[0]?.source === '.' || /^return$/i.test(tokens[0]?.source ?? '')) words.shift()
  assign(shell, '_', stdin.split('\n'))
  assign(shell, 'PSITEM', stdin.split('\n'))
  spend(shell, stdin.length)
  const values = words.flatMap((word) => evaluate(word, shell)).filter((value) => value !== '--%')
  const head = words[0]?.pieces[0]
  if (!head || (!isCall && (head.type !== 'bare' || head.text.startsWith('[')))) {
    if (!words.some(({ source }, at) => at > 0 && /^(?:[+*/]|-\w+)$/.test(source))) return values
    return words.every(({ source }, at) => at % 2 === 0 || source === '+')
      ? [values.filter((value) => value !== '+').join('')]
      : [UNKNOWN]
  }
  shell.trial.source = tokens.map(({ source }) => source).join(' ')
  return lines(shell.trial.run(values, shell, stdin))
}

/** A word that is one variable or group gives all of its items; any other gives one string. */
function evaluate(word: Word, shell: Shell): string[] {
  spend(shell, word.pieces.length + 4)
  const [first, second] = word.pieces
  if (first?.type === 'bare' && first.text.startsWith('[') && second?.type === 'group') {
    return callStatic(first.text, evaluatePiece(second, shell), word, shell)
  }
  const values = word.pieces.map((piece) => evaluatePiece(piece, shell))
  const isObject = first?.type === 'variable' || first?.type === 'group'
  if (isObject && second?.type === 'bare' && second.text.startsWith('.')) {
    return /^\.(?:fullname|path|trim)$/i.test(second.text) ? values[0]! : [UNKNOWN]
  }
  return values.length === 1 ? values[0]! : [values.map((items) => items.join(' ')).join('')]
}

function evaluatePiece(piece: Piece, shell: Shell): string[] {
  switch (piece.type) {
    case 'group':
      return runStatements(piece.tokens, shell)
    case 'block':
      runStatements(piece.tokens, shell)
      return [UNKNOWN]
    case 'variable':
      return /^(?:true|false)$/i.test(piece.text) ? [piece.text] : (variable(shell, piece.text) ?? [UNKNOWN])
    default:
      spend(shell, piece.text.length)
      return [piece.text]
  }
}

function callStatic(method: string, [path = '', recursive = '']: string[], { source }: Word, shell: Shell): string[] {
  if (/environment\]::getfolderpath$/i.test(method) && /^userprofile$/i.test(path)) return [shell.trial.home]
  if (/directory\]::delete$/i.test(method) && /^true$/i.test(recursive)) {
    shell.trial.source = source
    shell.trial.run(['remove-item', '-Recurse', path], shell, UNKNOWN)
  }
  return [UNKNOWN]
}
