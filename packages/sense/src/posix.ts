import { type Command, parse, type Redirection, type SyntaxNode } from 'unbash'
import type { RawCommand } from './shell-command.ts'

/** `(` and `)` mark a subshell, whose `cd` ends with it. */
export type Piece = RawCommand | '(' | ')'

/** The simple commands of a POSIX shell line in source order. Substitutions and function bodies are left as text. */
export function posixPieces(source: string): Piece[] {
  const pieces: Piece[] = []
  const visit = (node: SyntaxNode | undefined, joiner: RawCommand['joiner']): void => {
    switch (node?.type) {
      case 'Script':
      case 'CompoundList':
        return node.commands.forEach((child, index) => visit(child, index ? ';' : joiner))
      case 'AndOr':
        return node.commands.forEach((child, index) => visit(child, index ? node.operators[index - 1] : joiner))
      case 'Pipeline':
        return node.commands.forEach((child, index) => visit(child, index ? '|' : joiner))
      case 'Statement':
      case 'Redirected':
        return visit(node.command, joiner)
      case 'Subshell':
        pieces.push('(')
        visit(node.body, joiner)
        pieces.push(')')
        return
      case 'BraceGroup':
      case 'For':
      case 'ArithmeticFor':
      case 'CaseItem':
        return visit(node.body, joiner)
      case 'Case':
        return node.items.forEach((item) => visit(item, ';'))
      case 'While':
        visit(node.clause, joiner)
        return visit(node.body, ';')
      case 'If':
        visit(node.clause, joiner)
        return [node.then, ...node.elif, node.else].forEach((branch) => visit(branch, ';'))
      case 'Elif':
        return [node.clause, node.then].forEach((part) => visit(part, ';'))
      case 'TestCommand':
        pieces.push({ words: ['[['], text: source.slice(node.pos, node.end), writes: [], ...(joiner && { joiner }) })
        return
      case 'Command':
        pieces.push({ ...simpleCommand(node), ...(joiner && { joiner }) })
    }
  }
  visit(parse(source), undefined)
  return pieces
}

function simpleCommand({ prefix, name, args, redirects }: Command): RawCommand {
  const parts = [...prefix.filter((part) => part.type === 'Assignment'), ...(name ? [name] : []), ...args]
  const words = parts.map((part) => {
    if (part.type === 'Word') return part.value
    return part.value.type === 'Word' ? `${part.name}=${part.value.value}` : part.text
  })
  return { words, text: parts.map((part) => part.text).join(' '), ...redirections(redirects) }
}

function redirections(redirects: readonly Redirection[]): Pick<RawCommand, 'writes' | 'appends' | 'heredoc'> {
  const result: ReturnType<typeof redirections> = { writes: [] }
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') result.heredoc = redirect.body.text
    else if (/^&?>[>|]?$/.test(redirect.operator) && redirect.target && !redirect.target.value.startsWith('/dev/')) {
      result.writes.push(redirect.target.value)
      if (redirect.operator.endsWith('>>')) result.appends = true
    }
  }
  return result
}
