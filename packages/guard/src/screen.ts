/** Most commands name nothing that a rule covers. Seeing that takes no parser, which spares a new process its start-up. */

/** Every rule needs one of these words, or a program that can decode one. `programs/` and this list change together. */
const WATCHED =
  /\b(?:push|reset|checkout|restore|switch|clean|stash|reflog|gc|prune|read-tree|g?rm|rmdir|rd|ri|del|erase|remove-item|rimraf|delete|mv|rsync|chmod|chown|chgrp|mkfs|mke2fs|mkdosfs|mkntfs|mkswap|newfs\w*|wipefs|shred|blkdiscard|badblocks|sgdisk|s?fdisk|gdisk|parted|cryptsetup|nvme|diskutil|format|clear-disk|remove-partition|dd|base64|printf|pwsh|powershell)\b|(?:\/dev\b|\bdev(?=\/))(?!\/null\b)/i

export function namesWatchedWord(text: string): boolean {
  return WATCHED.test(text.replace(/['"\\^`]/g, ''))
}

/** True only when nothing can be expanded, escaped or nested, every quote is closed, and no watched word is there. */
export function isPlainlyHarmless(command: string): boolean {
  if (/[$`\\%]/.test(command) || namesWatchedWord(command)) return false
  return !/['"(){]/.test(command.replace(/'[^'(){]*'|"[^"(){]*"/g, ''))
}
