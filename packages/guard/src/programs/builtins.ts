/** Commands that change or describe the shell itself. */
import { has, readOptions, splitAt } from '../options.ts'
import { baseName, parentOf, resolve } from '../paths.ts'
import { assign, named, spend, UNKNOWN, variable, type Invocation, type Program, type Shell } from '../shell.ts'

export function builtins(): [string, Program][] {
  return [
    ...named<Program>('cd pushd', ({ name, args, shell }) => {
      if (name === 'pushd') pushFolder(shell)
      const [target = variable(shell, 'HOME')?.[0] ?? UNKNOWN] = readOptions(args).operands
      return changeFolder(shell, target)
    }),
    ['popd', ({ shell }) => popFolder(shell)],
    ['pwd', ({ shell }) => `${shell.folder}\n`],
    ['whoami', ({ shell }) => `${baseName(shell.trial.home)}\n`],
    ['printenv', ({ args, shell }) => `${variable(shell, args[0] ?? '')?.[0] ?? UNKNOWN}\n`],
    ['which', ({ args }) => `${args.at(-1)}\n`],
    ['mktemp', () => `/tmp/${UNKNOWN}\n`],
    ['dirname', ({ args, shell }) => `${parentOf(resolve(shell, args.at(-1) ?? UNKNOWN))}\n`],
    ...named<Program>('realpath readlink', ({ args, shell }) => `${resolve(shell, args.at(-1) ?? UNKNOWN)}\n`),
    ...named<Program>(': true false test [ export local declare readonly exit return sleep', () => ''),
    ...named('read mapfile readarray getopts', read),
    ['unset', ({ args, shell }) => args.forEach((name) => assign(shell, name, []))],
    ['set', setPositionals],
    ['shift', ({ args, shell }) => assign(shell, '@', variable(shell, '@')?.slice(Number(args[0] ?? 1)) ?? [UNKNOWN])],
    ['eval', ({ args, shell, stdin }) => shell.trial.interpret(args.join(' '), shell, stdin)],
    // A trap sees the variables as they are when it fires.
    ['trap', ({ args, shell }) => void shell.traps.push(readOptions(args, '', true).operands[0] ?? '')],
    ['alias', defineAliases],
  ]
}

export function changeFolder(shell: Shell, target: string): string {
  const folder = resolve(shell, target === '-' ? (variable(shell, 'OLDPWD')?.[0] ?? UNKNOWN) : target)
  assign(shell, 'OLDPWD', [shell.folder])
  shell.folder = folder
  return ''
}

export function pushFolder(shell: Shell): void {
  assign(shell, 'DIRSTACK', [shell.folder, ...(variable(shell, 'DIRSTACK') ?? [])])
}

export function popFolder(shell: Shell): string {
  const [top = UNKNOWN, ...rest] = variable(shell, 'DIRSTACK') ?? []
  assign(shell, 'DIRSTACK', rest)
  return changeFolder(shell, top)
}

function read({ name, args, shell, stdin }: Invocation): string {
  const options = readOptions(args, name === 'read' ? '-d -n -p -t -u' : '')
  spend(shell, stdin.length)
  const isWholeLine = name === 'read' && options.operands.length === 1 && !has(options, '-a -u')
  const value = (isWholeLine && splitAt(stdin, '\n')[0]) || UNKNOWN
  for (const target of options.operands) assign(shell, target, [value])
  return ''
}

function setPositionals({ args, shell }: Invocation): string {
  if (args[0] === '--') assign(shell, '@', args.slice(1))
  return ''
}

function defineAliases({ args, shell }: Invocation): string {
  for (const arg of args) {
    const [name, text] = splitAt(arg, '=')
    if (text === undefined) continue
    let isRunning = false
    shell.functions.set(name, (rest, caller, stdin) => {
      if (isRunning) return shell.trial.run([name, ...rest], caller, stdin)
      isRunning = true
      const output = shell.trial.interpret(`${text} ${quoteAll(rest)}`, caller, stdin)
      isRunning = false
      return output
    })
  }
  return ''
}

/** The script that would give these words back. */
export function quoteAll(words: string[]): string {
  return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
}
