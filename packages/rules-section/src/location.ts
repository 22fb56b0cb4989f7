import { homedir } from 'node:os'
import { join } from 'node:path'

export function defaultRulesFile(env: Record<string, string | undefined>): string {
  const dshHome = env.DSH_HOME?.trim() || '~/.dsh'
  return join(expandHome(dshHome, env.HOME || env.USERPROFILE), 'PERSONAL-SYSTEM-RULES.md')
}

/** Paths come from settings files, where no shell has expanded `~`. */
export function expandHome(path: string, home?: string): string {
  return /^~(?:[\\/]|$)/.test(path) ? join(home ?? homedir(), path.slice(1)) : path
}
