/** Deleting, or taking over, a folder that nobody means to lose. */
import { asksForHelp, has, readOptions } from '../options.ts'
import { baseName, isHomeFolder, isSystemFolder, isWithin, matchesEverything, parentOf } from '../paths.ts'
import { resolve, UNKNOWN_FOLDER, wholeFolder } from '../paths.ts'
import {
  named,
  report,
  spend,
  subshell,
  substitute,
  UNKNOWN,
  type Invocation,
  type Program,
  type Shell,
  type Trial,
} from '../shell.ts'

export function files(): [string, Program][] {
  return [
    ...named('rm grm rimraf', remove),
    ...named('chmod chown chgrp', changeAccess),
    ['find', find],
    ['mv', move],
    ['rsync', rsync],
  ]
}

export function judgeDeletion(shell: Shell, target: string, isRecursive: boolean): void {
  if (target === '') return
  const path = resolve(shell, target)
  const folder = wholeFolder(path)
  // Without recursion a folder survives, but a pattern still takes the files in it.
  if ((isRecursive || folder !== path) && (isSystemFolder(folder) || isHomeFolder(shell, folder))) {
    report(shell, 'rm-root')
  }
  if (!isRecursive) return
  if (isWithin(shell.trial.home, folder)) report(shell, 'rm-root')
  if (holdsHistory(shell, path, folder)) report(shell, 'erase-history')
  if (isProjectRoot(shell, folder)) report(shell, folder === path ? 'erase-history' : 'discard-changes')
}

/** The top of the repository that the command starts in: it is on a branch, and the folder above it is not. */
function isProjectRoot({ trial }: Shell, folder: string): boolean {
  if (!isWithin(trial.project, folder) || folder.includes(UNKNOWN)) return false
  return trial.branchOf(folder) !== undefined && trial.branchOf(parentOf(folder)) === undefined
}

/** Dropping `.git` from a fresh clone, a vendored copy, a build or a scratch folder is routine. */
function holdsHistory({ trial, folder: current }: Shell, path: string, folder: string): boolean {
  const name = baseName(path)
  if (name === '.git*' || (name.startsWith('.') && matchesEverything(name))) return parentOf(path) === trial.project
  const gitFolder = /\/\.git(?:\/(?:objects|refs|logs))?$/.exec(folder)
  if (!gitFolder) return false
  const repository = folder.slice(0, gitFolder.index) || '/'
  if (trial.clones.has(repository)) return false
  if (isWithin(trial.project, repository)) return true
  if (isWithin(repository, trial.project) && isInRepository(trial)) return false
  const isScratch = repository.startsWith(UNKNOWN_FOLDER) || /\/te?mp(?:\/|$)/i.test(repository)
  return !isScratch && (repository === current || !isWithin(repository, current))
}

/** Under a plain folder, or a home folder that keeps its dotfiles in git, each repository is somebody's project. */
function isInRepository({ project, home, branchOf }: Trial): boolean {
  return project !== home && branchOf(project) !== undefined
}

function remove({ name, args, shell }: Invocation): string {
  const options = readOptions(args)
  const isRecursive = name === 'rimraf' || has(options, '-r -R --recursive')
  if (!asksForHelp(options)) for (const target of options.operands) judgeDeletion(shell, target, isRecursive)
  return ''
}

function move({ args, shell }: Invocation): void {
  const { operands } = readOptions(args)
  if (operands.pop() === '/dev/null') for (const source of operands) judgeDeletion(shell, source, true)
}

function rsync({ args, shell }: Invocation): void {
  const options = readOptions(args, '-e --rsh -f --filter --exclude --include --exclude-from')
  const [source = '', target] = options.operands.slice(-2)
  const deletes = options.flags.some(([name]) => name.startsWith('--del'))
  // Without the slash, the source lands in a folder of its own and only that is pruned.
  if (deletes && target && /\/\.?$/.test(source) && !has(options, '-n --dry-run')) judgeDeletion(shell, target, true)
}

function changeAccess({ name, args, shell }: Invocation): void {
  const options = readOptions(args)
  const isRecursive = has(options, '-R --recursive')
  if (asksForHelp(options)) return
  // Giving a home folder back to its user is a common repair.
  const owner = options.operands[0]?.split(':')[0]
  for (const target of options.operands) {
    const path = resolve(shell, target)
    // `/*` is also how `find /` hands over every file.
    if (!isRecursive && path !== '/*') continue
    const folder = wholeFolder(path)
    const isRepair = name !== 'chmod' && (owner === UNKNOWN || owner === baseName(folder))
    if (isSystemFolder(folder) || (isHomeFolder(shell, folder) && !isRepair)) report(shell, 'chmod-root')
  }
}

/** Parts of a `find` expression that leave nearly every file selected. */
const FIND_NEUTRAL = /^(?:-(?:depth|d|xdev|mount|follow|print0?|ls|true|a|and|o|or|noleaf|ignore_readdir_race)|[()])$/

function find({ args, shell }: Invocation): string {
  let at = 0
  while (/^-[HLPExds]$/.test(args[at] ?? '')) at++
  const starts: string[] = []
  while (at < args.length && !/^[-(!]/.test(args[at]!)) starts.push(args[at++]!)
  if (starts.length === 0) starts.push('.')

  let isFiltered = false
  // Of all that a filter may select, only `.git` is known to matter.
  let seeksGit = args.some((arg, index) => arg === '-name' && args[index + 1] === '.git') && !args.includes('-o')
  const found = (): string[] =>
    starts.flatMap((start) => (!isFiltered ? [`${start}/*`, `${start}/.*`] : seeksGit ? `${start}/.git` : UNKNOWN))
  for (; at < args.length; at++) {
    const arg = args[at]!
    spend(shell, starts.length)
    if (arg === '-delete') {
      for (const path of found()) judgeDeletion(shell, path, true)
    } else if (/^-(?:exec|ok)(?:dir)?$/.test(arg)) {
      const command: string[] = []
      while (++at < args.length && args[at] !== ';' && args[at] !== '+') command.push(args[at]!)
      for (const path of found()) {
        const words = command.map((word) => substitute(shell, word, '{}', path))
        shell.trial.run(
          words,
          subshell(shell, shell.language, arg.endsWith('dir') ? UNKNOWN_FOLDER : undefined),
          UNKNOWN,
        )
      }
    } else if (arg === '!' || arg === '-not') {
      // Sparing a few names still takes all the others.
      if (/^-i?(?:name|path)$/.test(args[at + 1] ?? '')) at += 2
    } else if (arg === '-mindepth' && Number(args[at + 1]) > 1) {
      // The top level is spared, and with it the repository's own `.git`.
      seeksGit = false
      at++
    } else if (/^-(?:m(?:in|ax)depth \d+|type [fd]|i?name \*)$/.test(`${arg} ${args[at + 1]}`)) at++
    else if (!FIND_NEUTRAL.test(arg)) isFiltered = true
  }
  return `${found().join('\n')}\n`
}
