/** Formatting or overwriting a disk. Image files and loop devices are not disks. */
import { asksForHelp, has, readOptions, type Options } from '../options.ts'
import { isDisk, resolve } from '../paths.ts'
import { named, report, spend, type Invocation, type Program, type Shell } from '../shell.ts'

export function disks(): [string, Program][] {
  return [
    ...named('mkfs newfs mke2fs mkdosfs mkntfs mkswap', makeFileSystem),
    ['dd', dd],
    ['shred', erases(() => true, '--random-source')],
    ['blkdiscard', erases(() => true)],
    ['wipefs', erases((options) => has(options, '-a --all -o --offset') && !has(options, '-n --no-act'))],
    ['badblocks', erases((options) => has(options, '-w'))],
    ['sgdisk', erases((options) => has(options, '-Z -z --zap-all -o --clear -d --delete') && !has(options, '-P'))],
    ['sfdisk', erases((options) => has(options, '--delete') || options.flags.length === 0)],
    ['parted', erases(({ operands }) => operands.some((word) => /^(?:mklabel|mktable|rm)\b/.test(word)))],
    ['cryptsetup', erases(({ operands }) => operands.some((word) => /^(?:luksFormat|luksErase|erase)$/.test(word)))],
    ['nvme', erases(({ operands }) => operands[0] === 'format' || operands[0] === 'sanitize')],
    ...named<Program>('fdisk gdisk', ({ args, shell, stdin }) => {
      // These are interactive, and `w` is the answer that writes.
      spend(shell, stdin.length)
      if (/^w$/m.test(stdin)) judgeWrite(shell, args)
    }),
    ['diskutil', diskutil],
    ['cp', ({ args, shell }) => judgeWrite(shell, readOptions(args).operands.slice(-1))],
    ['format', ({ args, shell }) => void (args.some((arg) => /^[a-z]:$/i.test(arg)) && report(shell, 'disk-write'))],
  ]
}

function judgeWrite(shell: Shell, paths: string[]): void {
  if (paths.some((path) => isDisk(shell, path))) report(shell, 'disk-write')
}

function erases(isErasing: (options: Options) => boolean, valued?: string): Program {
  return ({ args, shell }) => {
    const options = readOptions(args, valued)
    if (isErasing(options) && !asksForHelp(options)) judgeWrite(shell, options.operands)
  }
}

function dd({ args, shell }: Invocation): void {
  if (args.includes('--help')) return
  judgeWrite(
    shell,
    args.filter((arg) => arg.startsWith('of=')).map((arg) => arg.slice(3)),
  )
}

function makeFileSystem({ name, args, shell }: Invocation): void {
  const options = readOptions(args, '-t -L')
  const type = `${name} ${options.flags.find(([flag]) => flag === '-t')?.[1]}`
  // For FAT, `-n` gives the label; for ext, `-N` gives the number of inodes.
  const dryRun = /ext\d|mke2fs|ntfs/.test(type) ? '-n --no-action' : /xfs|newfs/.test(type) ? '-N' : ''
  if (has(options, dryRun) || asksForHelp(options)) return
  // Logical volumes have names of their own, so here any device counts unless it is known to be scratch.
  const isDevice = (path: string): boolean => /^\/dev\/(?!loop|z?ram|shm\/|null$|fd\/)/.test(resolve(shell, path))
  if (options.operands.some(isDevice)) report(shell, 'disk-write')
}

function diskutil({ args, shell }: Invocation): void {
  const verb =
    /^(?:erase(?:Disk|Volume)|(?:zero|random|partition)Disk|secureErase|reformat|delete(?:Container|Volume))$/i
  if (args.slice(0, 2).some((arg) => verb.test(arg))) report(shell, 'disk-write')
}
