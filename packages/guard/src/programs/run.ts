import { baseName } from '../paths.ts'
import { named, nested, spend, UNKNOWN, type Invocation, type Program, type Shell } from '../shell.ts'
import { builtins } from './builtins.ts'
import { cmdlets, windowsRemove } from './cmdlets.ts'
import { disks } from './disks.ts'
import { files } from './files.ts'
import { git } from './git.ts'
import { checkOut } from './git-state.ts'
import { interpreters, runWrittenScript } from './interpreters.ts'
import { streams } from './streams.ts'
import { runProxied, wrappers } from './wrappers.ts'

let tables: { common: Map<string, Program>; windows: Map<string, Program> } | undefined

/** Judges one simple command, and returns what it prints. */
export function run(words: string[], shell: Shell, stdin: string): string {
  if (words.length === 0) return ''
  for (const word of words) spend(shell, word.length + 1)
  const name = baseName(words[0]!)
    .toLowerCase()
    .replace(/\.(?:exe|com|cmd)$/, '')
  const call = { name, args: words.slice(1), stdin, shell }
  const output = nested(shell, () => programFor(call)?.(call) ?? runProxied(call) ?? runWrittenScript(words[0]!, call))
  spend(shell, output?.length ?? 0)
  return output ?? UNKNOWN
}

function programFor({ name, shell }: Invocation): Program | undefined {
  tables ??= {
    common: new Map([
      ...builtins(),
      ...streams(),
      ...wrappers(),
      ...interpreters(),
      ...files(),
      ...disks(),
      ...named('git hub yadm', git),
      ['gh', ({ args, shell }) => (args[1] === 'checkout' ? checkOut(shell, UNKNOWN) : undefined)],
      ['remove-item', windowsRemove],
      [UNKNOWN, unknownProgram],
    ]),
    windows: new Map(cmdlets()),
  }
  const windowsProgram = shell.language === 'posix' ? undefined : tables.windows.get(name)
  return windowsProgram ?? tables.common.get(name.replace(/^(mkfs|newfs)[._].*/, '$1'))
}

/** A program held in an unknown variable is most often a wrapper (`$SUDO rm`) or git (`$GIT push`). */
function unknownProgram(call: Invocation): void {
  const start = call.args.findIndex((arg) => arg !== UNKNOWN)
  if (start < 0) return
  call.shell.trial.run(call.args.slice(start), call.shell, call.stdin)
  if (call.args.includes('push') || call.args.includes('reset')) git(call)
}
