/** Which branch is checked out at each point of a command. */
import { spend, UNKNOWN, type Shell } from '../shell.ts'
import { isWithin } from '../paths.ts'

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
