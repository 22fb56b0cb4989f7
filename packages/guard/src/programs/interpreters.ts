/** Programs that take a script: shells, here or on another machine. */
import { has, readOptions, valueOf } from '../options.ts'
import { resolve, UNKNOWN_FOLDER } from '../paths.ts'
import { assign, named, runScript, subshell, UNKNOWN } from '../shell.ts'
import type { Invocation, Language, Program, Shell } from '../shell.ts'
import { decode, readFile } from './streams.ts'

export function interpreters(): [string, Program][] {
  return [
    ...named('sh bash zsh dash ksh ash mksh fish csh tcsh', posixShell),
    ...named<Program>('source .', ({ args: [path = ''], shell, stdin }) =>
      shell.trial.interpret(scriptAt(path, shell, stdin), shell, UNKNOWN),
    ),
    ...named('su runuser script vagrant', commandOption),
    ...named('pwsh powershell', powerShell),
    ['cmd', cmd],
    ['ssh', ssh],
    ['watch', watch],
    ['tmux', tmux],
    ...named<Program>('at batch', ({ shell, stdin }) => runScript(stdin, subshell(shell, 'posix'), UNKNOWN)),
  ]
}

/** Runs `./setup.sh` when the same command wrote it. */
export function runWrittenScript(path: string, call: Invocation): string | undefined {
  const script = path.includes('/') ? call.shell.trial.files.get(resolve(call.shell, path)) : undefined
  if (script === undefined || /^#!(?!.*sh\b)/.test(script)) return undefined
  return posixShell({ ...call, args: [path, ...call.args] })
}

/** On another machine or in a container, neither the folder nor its branch is known. */
export function remoteShell(shell: Shell): Shell {
  return subshell(shell, 'posix', UNKNOWN_FOLDER)
}

function scriptAt(path: string, shell: Shell, stdin: string): string {
  return path === '-' || path === '/dev/stdin' ? stdin : readFile(shell, path)
}

function posixShell({ args, shell, stdin }: Invocation): string {
  const dashed = args.map((arg) => (/^\+[a-zO]$/.test(arg) ? `-${arg.slice(1)}` : arg))
  const options = readOptions(dashed, '-o -O --rcfile --init-file', true)
  if (has(options, '-n --help --version')) return UNKNOWN
  const inner = subshell(shell, 'posix')
  const [first = '-', ...rest] =
    has(options, '-s') && !has(options, '-c') ? ['-', ...options.operands] : options.operands
  if (has(options, '-c --command')) {
    assign(inner, '0', [rest[0] ?? 'sh'])
    assign(inner, '@', rest.slice(1))
    return runScript(valueOf(options, '--command') ?? first, inner, stdin)
  }
  assign(inner, '@', rest)
  return runScript(scriptAt(first, shell, stdin), inner, first === '-' ? UNKNOWN : stdin)
}

function commandOption({ name, args, shell, stdin }: Invocation): string {
  const options = readOptions(args, '-c --command -s --shell -g -G -u --user')
  if (name === 'runuser' && has(options, '-u --user')) {
    return shell.trial.run(readOptions(args, '-u --user -g -G', true).operands, shell, stdin)
  }
  const script = valueOf(options, '-c --command')
  return runScript(script ?? stdin, subshell(shell, 'posix'), script ? stdin : UNKNOWN)
}

function ssh({ args, shell, stdin }: Invocation): string {
  const valued = '-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w'
  // Options may follow the host too.
  const { operands } = readOptions(readOptions(args, valued, true).operands.slice(1), valued, true)
  const remote = remoteShell(shell)
  return operands.length > 0 ? runScript(operands.join(' '), remote, stdin) : runScript(stdin, remote, UNKNOWN)
}

function watch({ args, shell }: Invocation): string {
  return runScript(readOptions(args, '-n --interval', true).operands.join(' '), subshell(shell, 'posix'), UNKNOWN)
}

function tmux({ args, shell }: Invocation): string | undefined {
  const [verb = '', ...rest] = readOptions(args, '-L -S -f', true).operands
  if (!/^(?:new|split|send|run)/.test(verb)) return undefined
  const { operands } = readOptions(rest, '-s -t -n -c -e -x -y', true)
  const script = operands.map((word) => (word === 'Enter' || word === 'C-m' ? '\n' : word)).join(' ')
  return runScript(script, subshell(shell, 'posix'), UNKNOWN)
}

function runIn(language: Language, script: string, shell: Shell): string {
  return runScript(script, subshell(shell, language), UNKNOWN)
}

function powerShell({ args, shell, stdin }: Invocation): string {
  for (let at = 0; at < args.length; at++) {
    const option = /^[-/]+(\w+)$/.exec(args[at]!)?.[1]?.toLowerCase()
    if (option === undefined || 'command'.startsWith(option)) {
      const script = args.slice(option ? at + 1 : at).join(' ')
      return runIn('powershell', script === '-' ? stdin : script, shell)
    }
    const value = args[at + 1] ?? ''
    if (option === 'ec' || 'encodedcommand'.startsWith(option))
      return runIn('powershell', decode(shell, value, 'utf16le'), shell)
    if ('file'.startsWith(option)) return runIn('powershell', scriptAt(value, shell, stdin), shell)
    if (/^(?:ex|ep|w|inp|o|conf|v)/.test(option)) at++
  }
  return runIn('powershell', stdin, shell)
}

function cmd({ args, shell, stdin }: Invocation): string {
  // Git Bash needs `//c`, as it would take `/c` for a path.
  const at = args.findIndex((arg) => /^\/\/?[ck]/i.test(arg))
  if (at < 0) return runIn('cmd', stdin, shell)
  const joined = args[at]!.replace(/^\/+./, '')
  const words = (joined ? [joined] : []).concat(args.slice(at + 1)).map((word) => word.replace(/^\/(?=\/\w$)/, ''))
  const quoted = words.map((word) => (words.length > 1 && word.includes(' ') ? `"${word}"` : word))
  return runIn('cmd', quoted.join(' '), shell)
}
