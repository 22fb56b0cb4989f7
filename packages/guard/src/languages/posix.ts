/** Walks a bash script in the order that it would run, taking every branch. */
import { forEachChild, parse } from 'unbash'
import type { Assignment, Command, Function, Pipeline, Redirection, SyntaxNode } from 'unbash'
import { MAX_DEPTH } from '../limits.ts'
import { readFile, writeFile } from '../programs/streams.ts'
import {
  assign,
  findFunction,
  forgetTested,
  nested,
  noteMalformed,
  report,
  runTraps,
  spend,
  subshell,
  UNKNOWN,
  variable,
  Verdict,
} from '../shell.ts'
import type { Shell } from '../shell.ts'
import { expandParts, expandText, expandWord } from './posix-words.ts'

export function interpretPosix(source: string, shell: Shell, stdin: string): string {
  if (isBottomless(source)) throw new Verdict('unanalysable', 'depth')
  const script = parse(source)
  if (script.errors?.length) noteMalformed(shell, source)
  return visitAll(script.commands, shell, stdin)
}

/** The parser takes seconds over many thousands of open expansions, so those are refused before it starts. */
function isBottomless(source: string): boolean {
  let open = 0
  for (const [bracket] of source.matchAll(/\$[({]|[)}]/g)) {
    open = bracket.startsWith('$') ? open + 1 : Math.max(0, open - 1)
    if (open > 5 * MAX_DEPTH) return true
  }
  return false
}

function visitAll(nodes: readonly SyntaxNode[], shell: Shell, stdin: string): string {
  return nodes.map((node) => visit(node, shell, stdin)).join('')
}

function visit(node: SyntaxNode, shell: Shell, stdin: string): string {
  spend(shell, 2)
  switch (node.type) {
    case 'Script':
      return nested(shell, () => {
        const output = visitAll(node.commands, shell, stdin)
        runTraps(shell)
        return output
      })
    case 'CompoundList':
      return nested(shell, () => visitAll(node.commands, shell, stdin))
    case 'Statement':
      return visit(node.command, node.background ? subshell(shell) : shell, stdin)
    case 'AndOr': {
      const outputs = node.commands.map((command) => visit(command, shell, stdin))
      // What follows `||` is a fallback, and seldom prints.
      return outputs.filter((_, at) => node.operators[at - 1] !== '||').join('')
    }
    case 'Pipeline':
      return visitPipeline(node, shell, stdin)
    case 'Command':
      return visitCommand(node, shell, stdin)
    case 'Redirected':
      return redirected(node.redirects, shell, stdin, (input) => visit(node.command, shell, input))
    case 'Subshell': {
      const inner = subshell(shell)
      const output = visit(node.body, inner, stdin)
      runTraps(inner)
      return output
    }
    case 'BraceGroup':
      return visit(node.body, shell, stdin)
    case 'For': {
      const items = node.wordlist?.flatMap((word) => expandWord(word, shell, visit)) ?? variable(shell, '@')
      return (items?.length ? items : [UNKNOWN])
        .map((item) => {
          assign(shell, node.name.value, [item])
          return visit(node.body, shell, stdin)
        })
        .join('')
    }
    case 'Function':
      defineFunction(node, shell)
      return ''
    case 'Word':
      // Outside a command, a word is the subject of `case` or `[[`.
      forgetTested(shell, node.text)
      return expandText(node, shell, visit)
    default:
      visitChildren(node, shell, stdin)
      return UNKNOWN
  }
}

/** Without recursion through expressions, since a long sum is as deep as it is long. */
function visitChildren(node: SyntaxNode, shell: Shell, stdin: string): void {
  const pending = [node]
  for (let next = pending.pop(); next; next = pending.pop()) {
    spend(shell, 2)
    if (next.type === 'Script') visit(next, subshell(shell), stdin)
    else if (next !== node && ['Word', 'CompoundList', 'Command'].includes(next.type)) visit(next, shell, stdin)
    else {
      const children: SyntaxNode[] = []
      forEachChild(next, (child) => children.push(child))
      for (const child of children.reverse()) pending.push(child)
    }
  }
}

function visitPipeline({ commands }: Pipeline, shell: Shell, stdin: string): string {
  if (commands.length === 1) return visit(commands[0]!, shell, stdin)
  return commands.reduce((input, command) => visit(command, subshell(shell), input), stdin)
}

function defineFunction({ name, body }: Function, shell: Shell): void {
  let isRunning = false
  shell.functions.set(name.value, (args, caller, stdin) => {
    if (isRunning) return UNKNOWN
    if (pipesIntoItself(name.value, body)) report(caller, 'fork-bomb')
    const outerArgs = variable(caller, '@') ?? [UNKNOWN]
    isRunning = true
    assign(caller, '@', args)
    const output = visit(body, caller, stdin)
    assign(caller, '@', outerArgs)
    isRunning = false
    return output
  })
}

function pipesIntoItself(name: string, body: Function['body']): boolean {
  if (body.type !== 'BraceGroup' && body.type !== 'Subshell') return false
  const first = body.body.commands[0]?.command
  if (first?.type !== 'Pipeline') return false
  return first.commands.filter((command) => command.type === 'Command' && command.name?.value === name).length > 1
}

function visitCommand(node: Command, shell: Shell, stdin: string): string {
  const { name, args, redirects } = node
  const assignments = node.prefix.filter((item) => item.type === 'Assignment')
  const source = [name, ...args].map((word) => word?.text ?? '').join(' ')
  // ZCode's Bash tool is cmd.exe on a Windows machine that has no Git Bash.
  if (/^(?:rd|rmdir|del|erase) /i.test(source) && / \/[sq]\b/i.test(source)) {
    shell.trial.interpret(source, subshell(shell, 'cmd'), stdin)
  }
  if (name?.value === '[' || name?.value === 'test') forgetTested(shell, source)
  const words = (name ? [name, ...args] : []).flatMap((word) =>
    word.type === 'Word' ? expandWord(word, shell, visit) : visitAssignment(word, shell),
  )
  const scope = name && assignments.length > 0 ? subshell(shell) : shell
  for (const assignment of assignments) visitAssignment(assignment, scope)
  return redirected(redirects, shell, stdin, (input) => {
    shell.trial.source = source
    const defined = findFunction(shell, words[0] ?? '')
    const output = defined ? defined(words.slice(1), scope, input) : shell.trial.run(words, scope, input)
    // The prefix lasts for one command, but what that command does to the shell stays.
    if (scope !== shell) {
      shell.folder = scope.folder
      for (const { name: key } of assignments) scope.variables.delete(key)
      for (const [key, value] of scope.variables) assign(shell, key, value)
    }
    shell.trial.source = source
    return output
  })
}

function visitAssignment({ name, value, append, index }: Assignment, shell: Shell): [] {
  if (index) visit(index, shell, UNKNOWN)
  const before = append ? (variable(shell, name) ?? [UNKNOWN]) : []
  const items =
    value.type === 'Word'
      ? [(before[0] ?? '') + expandText(value, shell, visit)]
      : before.concat(value.elements.flatMap((word) => expandWord(word, shell, visit)))
  assign(shell, name, index ? [UNKNOWN] : items)
  return []
}

function redirected(
  redirects: readonly Redirection[],
  shell: Shell,
  stdin: string,
  action: (stdin: string) => string,
): string {
  let input = stdin
  const writes: { path: string; text: string; isStdout: boolean; appends: boolean }[] = []
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') {
      const { parts, text } = redirect.body
      spend(shell, text.length)
      if (parts) input = expandParts(parts, shell, visit)
      else input = redirect.delimiter?.quoted ? text : text.replace(/\\([$`\\])/g, '$1')
      continue
    }
    const { operator, descriptor } = redirect
    const path = redirect.target ? expandText(redirect.target, shell, visit) : ''
    if (operator === '<<<') input = `${path}\n`
    else if (operator === '<') input = readFile(shell, path)
    else if (operator !== '<&' && !(operator === '>&' && /^[\d-]+$/.test(path))) {
      const isStdout = descriptor?.type !== 'FileDescriptor' || descriptor.value === 1
      writes.push({ path, text: `${operator} ${redirect.target?.text}`, isStdout, appends: operator.endsWith('>>') })
    }
  }
  const output = action(input)
  const { source } = shell.trial
  for (const { path, text, isStdout, appends } of writes) {
    shell.trial.source = `${source} ${text}`
    writeFile(shell, path, isStdout ? output : UNKNOWN, appends)
  }
  return writes.some(({ isStdout }) => isStdout) ? '' : output
}
