// From a built clone to both hosts installed and an `immune` command. Name a host to install only that one.
import { spawnSync } from 'node:child_process'
import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, sep } from 'node:path'
import { ROOT } from './workspace.ts'

const MARK = "Written by Immune's install-hosts."
const cli = join(ROOT, 'apps', 'cli', 'bin', 'immune.cjs')
const isWindows = process.platform === 'win32'
const isInClone = (path: string): boolean => path.startsWith(ROOT + sep)

// The hosts will run with the person's PATH, without the Node that ./run may have borrowed. DSH needs a pnpm, though.
const folders = (process.env.PATH ?? '').split(delimiter)
const ownPath = folders.filter((folder) => !isInClone(folder))
const borrowedPnpm = folders.find((folder) => isInClone(folder) && existsSync(join(folder, 'pnpm')))

function launcher(): string {
  if (isWindows) return `@rem ${MARK}\r\n@node "${cli}" %*\r\n`
  const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`
  const node = isInClone(process.execPath) ? quoted(process.execPath) : 'node'
  const path = borrowedPnpm ? `PATH="$PATH":${quoted(borrowedPnpm)} ` : ''
  return `#!/bin/sh\n# ${MARK}\n${path}exec ${node} ${quoted(cli)} "$@"\n`
}

/** Returns what the person should know about it. */
function writeLauncher(): string {
  const file = join(homedir(), '.local', 'bin', isWindows ? 'immune.cmd' : 'immune')
  const found = lstatSync(file, { throwIfNoEntry: false })
  if (found && !(found.isFile() && readFileSync(file, 'utf8').includes(MARK))) {
    return `${file} is another program's, and was left alone. Run Immune as: node ${cli}`
  }
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, launcher(), { mode: 0o755 })
  const made = `The immune command is ${file}. It runs from this clone, so keep that in place.`
  if (ownPath.includes(dirname(file))) return made
  return `${made}\nAdd its folder to your PATH${isWindows ? '.' : ': export PATH="$HOME/.local/bin:$PATH"'}`
}

const words = process.argv.slice(2)
const hosts = words.some((word) => word === 'dsh' || word === 'zcode') ? [] : ['dsh', 'zcode']
const env = { ...process.env, PATH: [...ownPath, borrowedPnpm].filter(Boolean).join(delimiter) }
const { status } = spawnSync(process.execPath, [cli, 'install', ...hosts, ...words], { env, stdio: 'inherit' })
console.log(
  `\n${writeLauncher()}\nThen "immune doctor" checks it all, and "immune learn" reads a project's past sessions.`,
)
process.exitCode = status ?? 1
