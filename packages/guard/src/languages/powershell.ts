/** Walks a PowerShell script. Objects are lines of text here, and every block but a function's is taken to run. */
import { splitAt } from '../options.ts'
import {
  assign,
  findFunction,
  forgetTested,
  lines,
  nested,
  noteMalformed,
  spend,
  subshell,
  UNKNOWN,
  variable,
  type Shell,
} from '../shell.ts'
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
  spend(shell, tokens.length)
  return splitOn(tokens, ';').flatMap((statement) => runStatement(statement, shell, stdin))
}

function runStatement(tokens: Token[], shell: Shell, stdin: string): string[] {
  if (defineFunction(tokens, shell)) return []
  const assignment = readAssignment(tokens)
  const items = splitOn(assignment?.value ?? tokens, '|').reduce<string[] | undefined>((input, command) => {
    if (!input) return runCommand(command, shell, stdin)
    for (const name of ['_', 'PSItem']) assign(shell, name, input)
    return excludesFew(command) ? input : runCommand(command, shell, input.join('\n'))
  }, undefined)
  if (!assignment) return items ?? []
  assign(shell, assignment.name, assignment.isPlain && items ? items : [UNKNOWN])
  return []
}

/** `Where-Object Name -ne keep` spares a few items and passes on all the others. */
function excludesFew([name, ...condition]: Token[]): boolean {
  if (!/^(?:where-object|where|\?)$/i.test(name!.source)) return false
  const text = condition.map(({ source }) => source).join(' ')
  return /\s-(?:ne|not\w+)\s/i.test(text) && !/\s-and\s|\(/i.test(text)
}

/** The parameters are left unknown. */
function defineFunction(tokens: Token[], shell: Shell): boolean {
  const [keyword, name] = tokens
  const last = tokens.at(-1)
  const body = last?.type === 'word' ? last.pieces[0] : undefined
  if (!/^function$/i.test(keyword!.source) || !name || body?.type !== 'block') return false
  // On one line, a statement may follow the body with no separator.
  if (tokens.filter(({ source }) => source.startsWith('{')).length > 1) return false
  let isRunning = false
  shell.functions.set(name.source.split('(')[0]!.toLowerCase(), (args, caller) => {
    if (isRunning) return UNKNOWN
    const inner = subshell(caller)
    assign(inner, 'args', args)
    isRunning = true
    const output = nested(inner, () => runStatements(body.tokens, inner))
    isRunning = false
    return output.join('\n')
  })
  return true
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
  spend(shell, stdin.length)
  if (/^(?:if|switch)\b/i.test(words[0]?.source ?? '')) {
    forgetTested(shell, words.find(({ source }) => source.includes('('))?.source ?? '')
  }
  const values = words.flatMap((word) => evaluate(word, shell)).filter((value) => value !== '--%')
  const head = words[0]?.pieces[0]
  if (!head || (!isCall && (head.type !== 'bare' || head.text.startsWith('[')))) {
    if (!words.some(({ source }, at) => at > 0 && /^(?:[+*/]|-\w+)$/.test(source))) return values
    return words.every(({ source }, at) => at % 2 === 0 || source === '+')
      ? [values.filter((value) => value !== '+').join('')]
      : [UNKNOWN]
  }
  shell.trial.source = tokens.map(({ source }) => source).join(' ')
  const defined = findFunction(shell, values[0]?.toLowerCase() ?? '')
  return lines(defined ? defined(values.slice(1), shell, stdin) : shell.trial.run(values, shell, stdin))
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
    if (/^\.delete$/i.test(second.text))
      return callStatic('[directory]::delete', [values[0]![0] ?? '', values[2]?.[0] ?? ''], word, shell)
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
    case 'table':
      return splitOn(piece.tokens, ';').flatMap((entry) => tableEntry(entry, shell))
    case 'variable':
      return /^(?:true|false)$/i.test(piece.text) ? [piece.text] : (variable(shell, piece.text) ?? [UNKNOWN])
    default:
      spend(shell, piece.text.length)
      return [piece.text]
  }
}

/** A table matters when it is splatted, so `Path = 'x'` is kept as the parameter `-Path:x`. */
function tableEntry([key, ...rest]: Token[], shell: Shell): string[] {
  if (key?.type !== 'word') return []
  const [first, ...pieces] = key.pieces
  const [name, after] = splitAt(first && 'text' in first ? first.text : '', '=')
  const target: Piece[] = [{ type: 'variable', text: 'entry' }]
  if (after !== undefined) target.push({ type: 'bare', text: `=${after}` })
  const inner = subshell(shell)
  runStatement([{ ...key, pieces: target.concat(pieces) }, ...rest], inner, UNKNOWN)
  return (variable(inner, 'entry') ?? []).map((value) => `-${name}:${value}`)
}

function callStatic(method: string, [path = '', recursive = '']: string[], { source }: Word, shell: Shell): string[] {
  if (/environment\]::getfolderpath$/i.test(method) && /^userprofile$/i.test(path)) return [shell.trial.home]
  if (/directory\]::delete$/i.test(method) && /^true$/i.test(recursive)) {
    shell.trial.source = source
    shell.trial.run(['remove-item', '-Recurse', path], shell, UNKNOWN)
  }
  return [UNKNOWN]
}
