import { asksForHelp, has, readOptions, splitAt, valueOf, valuesOf, type Options } from '../options.ts'
import { isWithin, resolve, wholeFolder } from '../paths.ts'
import { report, runScript, subshell, UNKNOWN, type Invocation, type Shell } from '../shell.ts'
import { quoteAll } from './builtins.ts'
import { judgePush } from './git-push.ts'
import { defineAlias, follow, isFileName } from './git-state.ts'
import { remoteShell } from './interpreters.ts'

/** Each subcommand that matters, and its options that take a value. */
const VALUED: Record<string, string> = {
  push: '-o --push-option --repo --receive-pack --exec --recurse-submodules',
  reset: '--pathspec-from-file',
  checkout: '-b -B --orphan',
  switch: '-c -C --create --force-create --orphan',
  restore: '-s --source',
  clean: '-e --exclude',
  reflog: '--expire --expire-unreachable',
  prune: '--expire',
  rebase: '-x --exec --onto -s -X',
  clone: '-b --branch --depth -o -c',
  init: '-b --initial-branch',
  stash: '-m',
  'update-ref': '-m',
}

export function git({ args, shell: outer }: Invocation): string | void {
  const globals = readOptions(args, '-C -c --git-dir --work-tree --namespace --config-env', true)
  if (asksForHelp(globals) || has(globals, '-h')) return
  const shell = subshell(outer)
  for (const folder of valuesOf(globals, '-C --work-tree')) shell.folder = resolve(shell, folder)
  const gitFolder = valueOf(globals, '--git-dir')
  if (gitFolder) shell.folder = resolve(shell, gitFolder.replace(/(^|[\\/])\.git[\\/]?$/, '$1.'))
  const settings = valuesOf(globals, '-c')
  for (const setting of settings) defineAlias(shell, ...splitAt(setting, '='))

  const [subcommand = '', ...rest] = globals.operands
  const options = readOptions(rest, Object.hasOwn(VALUED, subcommand) ? VALUED[subcommand] : '')
  if (subcommand === 'submodule' || subcommand === 'bisect') return runInEach(rest, shell)
  if (asksForHelp(options) || has(options, '-h')) return
  if (subcommand === 'clean' && settings.includes('clean.requireForce=false')) options.flags.push(['-f'])
  if (subcommand === 'gc' && settings.some(expiresHistory)) report(shell, 'erase-history')
  const refspec = settings.find((setting) => /^remote\.[^=]+\.push=/.test(setting))
  if (subcommand === 'push' && refspec && options.operands.length < 2)
    options.operands = ['', splitAt(refspec, '=')[1]!]
  judgeSubcommand(subcommand, options, shell)
  return follow(subcommand, options, shell) ?? runAlias(subcommand, rest, shell)
}

function judgeSubcommand(subcommand: string, options: Options, shell: Shell): void {
  const { operands } = options
  const isForced = has(options, '-f --force')
  const isDryRun = has(options, '-n --dry-run')
  const takesEverything = (): boolean => operands.some((pathspec) => isWholeTree(shell, pathspec))
  switch (subcommand) {
    case 'push':
      return judgePush(options, shell)
    case 'reset':
      if (has(options, '--hard')) report(shell, 'reset-hard')
      return
    case 'read-tree':
      if (has(options, '--reset') && has(options, '-u') && !isDryRun) report(shell, 'reset-hard')
      return
    case 'checkout':
    case 'restore': {
      // These choose what to discard, or resolve a conflict.
      if (has(options, '-p --patch --ours --theirs')) return
      const isIndexOnly = has(options, '-S --staged') && !has(options, '-W --worktree')
      const namesFiles = operands.length > (options.dashesAt ?? 1) || isFileName(operands[0] ?? '')
      if ((takesEverything() && !isIndexOnly) || (isForced && !namesFiles)) report(shell, 'discard-changes')
      return
    }
    case 'switch':
      if (has(options, '-f --force --discard-changes')) report(shell, 'discard-changes')
      return
    case 'checkout-index':
      if (isForced && has(options, '-a --all') && !has(options, '--prefix')) report(shell, 'discard-changes')
      return
    case 'rm':
      if (isForced && takesEverything() && !isDryRun && !has(options, '--cached')) report(shell, 'discard-changes')
      return
    case 'clean':
      // `-X` takes only ignored files, which is the usual way to clear build output.
      if (!isForced || isDryRun || has(options, '-i --interactive -X')) return
      if (operands.every((pathspec) => /^:(?:[!^]|\(exclude)/.test(pathspec)) || takesEverything())
        report(shell, 'git-clean')
      return
    default:
      if (!isDryRun && erasesHistory(subcommand, options)) report(shell, 'erase-history')
  }
}

function isNow(time: string): boolean {
  return /^(?:now|all|0(?:[. ]\w+)*)$/.test(time)
}

function expiresHistory(setting: string): boolean {
  const [key, time = ''] = splitAt(setting, '=')
  return /^gc\.(?:prune|reflog)expire/i.test(key) && isNow(time)
}

function erasesHistory(subcommand: string, options: Options): boolean {
  const [verb] = options.operands
  switch (subcommand) {
    case 'stash':
      return verb === 'clear'
    case 'update-ref':
      return has(options, '-d') && verb === 'refs/stash'
    case 'gc':
      return valuesOf(options, '--prune').some(isNow)
    case 'prune':
      return isNow(valueOf(options, '--expire') ?? 'now')
    case 'reflog':
      if (verb === 'drop') return has(options, '--all')
      return verb === 'expire' && valuesOf(options, '--expire --expire-unreachable').some(isNow)
    default:
      return false
  }
}

function isWholeTree(shell: Shell, pathspec: string): boolean {
  if (/^:(?:\/|\(top\))[.*]?$/.test(pathspec)) return true
  if (pathspec === '' || (pathspec.includes(UNKNOWN) && !pathspec.startsWith(shell.folder))) return false
  return isWithin(shell.folder, wholeFolder(resolve(shell, pathspec)))
}

function runInEach(args: string[], shell: Shell): void {
  const at = args.findIndex((arg) => arg === 'foreach' || arg === 'run')
  if (at < 0) return
  const [script = '', ...rest] = readOptions(args.slice(at + 1), '', true).operands
  runScript(`${script} ${quoteAll(rest)}`, remoteShell(shell), UNKNOWN)
}

function runAlias(name: string, args: string[], shell: Shell): string | undefined {
  const { gitAliases } = shell.trial
  const alias = gitAliases.get(name)
  if (alias === undefined) return undefined
  gitAliases.delete(name)
  const script = alias.startsWith('!') ? alias.slice(1) : `git ${alias}`
  const output = runScript(`${script} ${quoteAll(args)}`, subshell(shell, 'posix'), UNKNOWN)
  gitAliases.set(name, alias)
  return output
}
