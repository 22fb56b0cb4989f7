import { has, isOption, splitAt, type Options } from '../options.ts'
import { report, type Shell } from '../shell.ts'
import { currentBranch } from './git-state.ts'

export function judgePush(options: Options, shell: Shell): void {
  if (has(options, '-n --dry-run')) return
  if (has(options, '--mirror')) report(shell, 'force-push')
  const isForced = readForce(options)
  const deletes = has(options, '-d --delete')
  for (const refspec of refspecs(options)) {
    const hasPlus = refspec.startsWith('+')
    const [source, destination] = splitAt(refspec.slice(hasPlus ? 1 : 0), ':')
    const isDeletion = deletes || (source === '' && Boolean(destination))
    if (!isDeletion && !hasPlus && !isForced('main') && !isForced('master')) continue
    // A lone colon means every branch that both sides have.
    const target = destination || source || '*'
    const branch = target === 'HEAD' || target === '@' ? currentBranch(shell) : branchName(target)
    for (const name of ['main', 'master']) {
      if (branch !== name && !(branch.endsWith('*') && name.startsWith(branch.slice(0, -1)))) continue
      if (isDeletion) report(shell, 'delete-main')
      else if (hasPlus || isForced(name)) report(shell, 'force-push')
    }
  }
}

function branchName(ref: string): string {
  return ref === 'refs/*' ? '*' : ref.replace(/^(?:refs\/)?heads\//, '')
}

function refspecs(options: Options): string[] {
  if (has(options, '--all --branches')) return ['*']
  const named = options.operands.slice(1).filter((word, at, all) => word !== 'tag' && all[at - 1] !== 'tag')
  return options.operands.length > 1 || has(options, '--tags') ? named : ['HEAD']
}

/** A lease that names a branch forces only that branch. */
function readForce({ flags }: Options): (branch: string) => boolean {
  let isForced = false
  const leases = new Set<string>()
  for (const [name, value] of flags) {
    if (name === '-f' || name === '--force') isForced = true
    else if (name === '--no-force') isForced = false
    else if (name === '--no-force-with-lease') leases.clear()
    else if (isOption(name, '--force-with-lease')) leases.add(value ? branchName(splitAt(value, ':')[0]) : '*')
  }
  return (branch) => isForced || leases.has('*') || leases.has(branch)
}
