import type { RawCommand } from './shell-command.ts'

/** A joiner, a redirection with its target, or a word with any quoted and braced parts. */
const TOKEN = /(&&|\|\||[|;\n])|[\d*]?(>>?)[ \t]*([^\s|;]*)|(?:"(?:[^"`]|`[^])*"?|'[^']*'?|\{[^}]*\}?|[^\s|;&>"'{])+/g

/** The commands of a PowerShell line. Script blocks are left as words. */
export function powershellPieces(source: string): RawCommand[] {
  const commands: RawCommand[] = []
  let command: RawCommand = { words: [], text: '', writes: [] }
  for (const [token, joiner, redirect, target = ''] of `${source.replace(/`\r?\n/g, ' ')}\n`.matchAll(TOKEN)) {
    if (joiner) {
      if (command.words.length === 0) continue
      commands.push(command)
      command = { words: [], text: '', writes: [], joiner: joiner === '\n' ? ';' : (joiner as RawCommand['joiner']) }
    } else if (redirect) {
      if (/^(?:&\d|\$null|)$/i.test(target)) continue
      command.writes.push(unquoted(target))
      if (redirect === '>>') command.appends = true
    } else {
      command.words.push(unquoted(token))
      command.text += command.text ? ` ${token}` : token
    }
  }
  if (command.words.length > 0) commands.push(command)
  return commands.map(withAssignment)
}

/** `$env:NAME = "value"` is PowerShell's `export NAME=value`. */
function withAssignment(command: RawCommand): RawCommand {
  const match = /^\$env:(\w+) ?= ?(.*)$/is.exec(command.text)
  return match ? { ...command, words: ['export', `${match[1]}=${unquoted(match[2]!)}`] } : command
}

function unquoted(word: string): string {
  return word.replace(/^(["'])(.*)\1$/s, '$2')
}
