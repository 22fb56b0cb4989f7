/** cmd.exe, as far as one-line commands use it. */
import { splitAt } from '../options.ts'
import { assign, UNKNOWN, variable, type Shell } from '../shell.ts'

const TOKEN = /\d?>[>&]? *(?:"[^"\n]*"|[^\s&|()]*)|[&|()\n]|(?:"[^"\n]*"?|\^[^]|[^\s"&|()>^])+/g

export function interpretCmd(script: string, shell: Shell, stdin: string): string {
  let tokens: string[] = []
  let isComment = false
  for (const [token] of `${script}\n`.matchAll(TOKEN)) {
    if (tokens.length === 0 && /^(?:@?rem$|::)/i.test(token)) isComment = true
    if (isComment) isComment = token !== '\n'
    else if (/^[&|()\n]$/.test(token)) {
      runCommand(tokens, shell, stdin)
      tokens = []
    } else if (!/^\d?>/.test(token)) tokens.push(token)
  }
  return UNKNOWN
}

function runCommand(tokens: string[], shell: Shell, stdin: string): void {
  const words = tokens.slice(commandStart(tokens)).map((token) => expand(token, shell))
  const name = words[0]?.replace(/^@/, '').toLowerCase()
  if (name === undefined) return
  if (name === 'set') {
    const [key, value = ''] = splitAt(words.slice(1).join(' '), '=')
    return assign(shell, key, [value])
  }
  shell.trial.source = tokens.join(' ')
  // A switch needs no space before it: `rd/s/q`.
  const command = /^[a-z]+(?:\/[a-z])+$/.test(name) ? name.split(/(?=\/)/) : [name]
  shell.trial.run(command.concat(words.slice(1)), shell, stdin)
}

/** Steps over keywords and an `if` with its condition. */
function commandStart(tokens: string[]): number {
  let at = 0
  const skip = (pattern: RegExp): boolean => pattern.test(tokens[at] ?? '') && ++at > 0
  for (;;) {
    if (skip(/^@?if$/i)) {
      skip(/^\/i$/i)
      skip(/^not$/i)
      skip(/^(?:exist|defined|errorlevel)$/i)
      at++
      if (skip(/^(?:==|equ|neq|lss|leq|gtr|geq)$/i)) at++
    } else if (!skip(/^(?:call|do|else|start|""|\/b|\/wait|\/min)$/i)) return at
  }
}

function expand(token: string, shell: Shell): string {
  return token.replace(
    /%(\w+)%|\^([^])|"/g,
    (_, name?: string, escaped?: string) =>
      escaped ?? (name ? (variable(shell, /^cd$/i.test(name) ? 'PWD' : name)?.[0] ?? UNKNOWN) : ''),
  )
}
