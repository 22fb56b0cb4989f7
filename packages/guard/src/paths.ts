/** Paths are judged by their text alone. Resolved ones use `/` on every system: `/home/dev`, `C:/Users/dev`. */
import { spend, UNKNOWN, type Shell } from './shell.ts'

export const UNKNOWN_FOLDER = `/${UNKNOWN}`

/** A Windows drive, also as Git Bash, Cygwin and WSL show it. */
const DRIVE = /^(?:[a-z]:|\/[cd]|\/(?:mnt|cygdrive)\/[a-z])(?=\/|$)/i
const WINDOWS_SYSTEM = /^(?:|\/(?:users|windows|windows\/system32|program files|program files \(x86\)|programdata))$/i
const UNIX_SYSTEM =
  /^\/(?:|bin|boot|dev|etc|home|lib|lib64|sbin|usr|usr\/bin|usr\/lib|var|var\/lib|Applications|Library|System|Users)$/
const HOME = /^\/(?:root|(?:home|var\/home|users)\/[^/]+)$/i
/** A logical volume is `/dev/<group>/<name>`. */
const VOLUME = /^\/dev\/(?!(?:fd|pts|shm|tcp|udp|mqueue|hugepages|input|snd|dri|net|usb)\/)[\w-]+\/[^/]+$/
const DISK =
  /^\/dev\/(?:(?:sd|hd|vd|xvd)[a-z\uE000]|(?:nvme|mmcblk|r?disk|md|dm-|nbd|ada|da)[\d\uE000]|disk\/.|root$|(?:sd|hd|vd|xvd|nvme)[*?[])/

export function normalise(path: string, folder: string): string {
  const absolute = /^(?:\/|[a-z]:(?:\/|$)|\uE000)/i.test(path) ? path : `${folder}/${path}`
  const drive = /^[a-z]:/i.exec(absolute)?.[0].toUpperCase() ?? ''
  const names: string[] = []
  for (const name of absolute.slice(drive.length).split('/')) {
    if (name === '' || name === '.') continue
    // An unknown name may stand for several, so `..` cannot undo it.
    if (name === '..' && !names.at(-1)?.includes(UNKNOWN)) names.pop()
    else names.push(name === '..' ? UNKNOWN : name)
  }
  return `${drive}/${names.join('/')}`
}

export function resolve(shell: Shell, path: string): string {
  spend(shell, shell.folder.length + path.length)
  if (shell.language === 'posix' && !/^[a-z]:\\/i.test(path)) return normalise(path, shell.folder)
  const slashed = path.replaceAll('\\', '/').replace(/^\/\/\?\//, '')
  // PowerShell leaves `~` to the cmdlet, so there it works inside quotes too.
  const isUnderHome = shell.language === 'powershell' && /^~(?:\/|$)/.test(slashed)
  return normalise(isUnderHome ? shell.trial.home + slashed.slice(1) : slashed, shell.folder)
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}

export function parentOf(path: string): string {
  return normalise('..', path)
}

/** Whether `path` is `folder` or lies under it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith('/') ? folder : `${folder}/`)
}

/** Whether a name is a pattern for all of a folder's entries, or for all of its hidden ones. */
export function matchesEverything(name: string): boolean {
  return /^(?:\*+|\*\.\*|\?\*|\.\*|\.\?\?\*|\.\.\?\*|\.\[[!^]\.\]\*|\[[!^]\.\]\*|!\(.*\))$/.test(name)
}

/** The folder that a resolved path takes in whole: itself, or the one whose entries its pattern matches. */
export function wholeFolder(path: string): string {
  const names = path.split('/')
  while (matchesEverything(names.at(-1)!)) names.pop()
  return normalise(`${names.join('/')}/`, '/')
}

export function isSystemFolder(path: string): boolean {
  if (!DRIVE.test(path)) return UNIX_SYSTEM.test(path)
  return WINDOWS_SYSTEM.test(path.replace(DRIVE, '').replace(/\/$/, ''))
}

export function isHomeFolder(shell: Shell, path: string): boolean {
  const { home } = shell.trial
  // `$HOME.bak` lies among the home folders, but is nobody's.
  if (path.startsWith(home) && /[._-]/.test(path.charAt(home.length))) return false
  return path === home || HOME.test(path.replace(DRIVE, ''))
}

export function isDisk(shell: Shell, path: string): boolean {
  const resolved = resolve(shell, path)
  return /^[\\/]+\.[\\/](?:physicaldrive\d|[a-z]:$)/i.test(path) || DISK.test(resolved) || VOLUME.test(resolved)
}
