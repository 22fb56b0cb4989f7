/** What git commands change for the ones after them: the branch checked out, clones and aliases. */
import { has, splitAt, valueOf, valuesOf, type Options } from '../options.ts'
import { baseName, isWithin, resolve } from '../paths.ts'
import { runScript, spend, subshell, UNKNOWN, type Shell } from '../shell.ts'

/** Stands for the branch that was checked out before the command, so that it is looked up only if it matters. */
const INITIAL = ''

function latestCheckout(shell: Shell): { branch: string; previous: string } | undefined {
  spend(shell, shell.trial.checkouts.size * 10)
  return [...shell.trial.checkouts].findLast(([folder]) => isWithin(shell.folder, folder))?.[1]
}

export function currentBranch(shell: Shell): string {
  return latestCheckout(shell)?.branch || (shell.trial.branchOf(shell.folder) ?? UNKNOWN)
}

/** `-` goes back to the branch before. */
export function checkOut(shell: Shell, branch: string): void {
  const latest = latestCheckout(shell) ?? { branch: INITIAL, previous: UNKNOWN }
  shell.trial.checkouts.delete(shell.folder)
  shell.trial.checkouts.set(shell.folder, {
    branch: branch === '-' ? latest.previous : branch,
    previous: latest.branch,
  })
}

const BRANCH_PREFIX = /^(?:feat|feature|fix|bugfix|hotfix|chore|refactor|upgrade|wip|dependabot|renovate|origin)\//
/** Usual paths that have no extension. */
const BARE_PATH =
  /^(?:src|lib)(?:\/|$)|(?:^|\/)(?:[A-Z][a-z]+file|makefile|justfile|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|VERSION|gradlew)$/

/** Only git can tell `git checkout x` a file from a branch, so this goes by how each is usually named. */
export function isFileName(name: string): boolean {
  if (name.startsWith('.') || name.endsWith('/')) return true
  return !BRANCH_PREFIX.test(name) && (/\.[a-wyz][a-z]{0,4}$/i.test(name) || BARE_PATH.test(name))
}

/** Notes what later commands depend on, and returns what is printed. */
export function follow(subcommand: string, options: Options, shell: Shell): string | undefined {
  const { operands } = options
  const [first, second] = operands
  switch (subcommand) {
    case 'checkout':
    case 'switch': {
      const created = valueOf(options, '-b -B -c -C --create --force-create --orphan')
      const isBranch =
        first &&
        first !== 'HEAD' &&
        !second &&
        options.dashesAt !== 0 &&
        (subcommand === 'switch' || !isFileName(first))
      if (created) checkOut(shell, created)
      else if (has(options, '-d --detach')) checkOut(shell, UNKNOWN)
      else if (isBranch) checkOut(shell, has(options, '-t --track') ? (splitAt(first, '/')[1] ?? first) : first)
      return ''
    }
    case 'branch':
      if (has(options, '-m -M --move') && first && (!second || first === currentBranch(shell))) {
        checkOut(shell, second ?? first)
      }
      return has(options, '--show-current') ? `${currentBranch(shell)}\n` : UNKNOWN
    case 'rebase':
      for (const script of valuesOf(options, '-x --exec')) runScript(script, subshell(shell, 'posix'), UNKNOWN)
      if (second) checkOut(shell, second)
      return UNKNOWN
    case 'init': {
      const branch = valueOf(options, '-b --initial-branch')
      if (branch && !first) checkOut(shell, branch)
      return UNKNOWN
    }
    case 'clone':
      shell.trial.clones.add(resolve(shell, second ?? baseName(first ?? UNKNOWN).replace(/\.git$/, '')))
      return UNKNOWN
    case 'diff':
    case 'ls-files': {
      // A list of all the changed files is as good as a pattern for all files.
      const isUnfiltered = options.flags.length === 1 && operands.every((operand) => operand === 'HEAD')
      return isUnfiltered && has(options, subcommand === 'diff' ? '--name-only' : '-m --modified') ? ':/\n' : UNKNOWN
    }
    case 'config':
      defineAlias(shell, operands.at(-2) ?? '', operands.at(-1))
      return UNKNOWN
    case 'rev-parse':
    case 'symbolic-ref':
      if (has(options, '--show-toplevel')) return `${shell.folder}\n`
      if (has(options, '--git-dir --absolute-git-dir')) return `${shell.folder}/.git\n`
      return first === 'HEAD' && (subcommand === 'symbolic-ref' || has(options, '--abbrev-ref'))
        ? `${currentBranch(shell)}\n`
        : UNKNOWN
    default:
      return undefined
  }
}

export function defineAlias({ trial }: Shell, key: string, value = ''): void {
  if (key.startsWith('alias.')) trial.gitAliases.set(key.slice('alias.'.length), value)
}
