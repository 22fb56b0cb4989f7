/** Most commands name nothing that a rule covers. Seeing that takes no parser, which spares a new process its start-up. */

/**
 * Every rule needs one of these words, or a program that can decode one, so this list changes with `programs/`. It is
 * not a regular expression, because compiling that would cost a new process more than the rest of the check.
 */
const WATCHED = new Set(
  [
    'push reset checkout restore switch clean stash reflog gc prune',
    'rm grm rmdir rd ri del erase remove rimraf delete mv rsync chmod chown chgrp',
    'dev dd diskutil format disk',
    'base64 printf pwsh powershell cmd',
  ]
    .join(' ')
    .split(' '),
)

export function namesWatchedWord(text: string): boolean {
  const unquoted = text.replace(/['"\\^`]|\/dev\/null/g, '').toLowerCase()
  return unquoted.split(/[^a-z0-9]+/).some((word) => WATCHED.has(word))
}

/** True only when nothing can be expanded, decoded or nested, every quote is closed, and no watched word is there. */
export function isPlainlyHarmless(command: string): boolean {
  if (/[$`]|\\[^|.]/.test(command) || namesWatchedWord(command)) return false
  return !/['"(){]/.test(command.replace(/'[^'(){]*'|"[^"(){]*"/g, ''))
}
