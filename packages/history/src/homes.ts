import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { decoded, fieldsOf, textOf } from './fields.ts'
import type { Host } from './log.ts'

export type Env = Record<string, string | undefined>

function zcodeSetting(base: string): string {
  const file = join(base, '.zcode', 'cli', 'config.json')
  const config = existsSync(file) ? decoded(readFileSync(file, 'utf8').trim()) : undefined
  return textOf(fieldsOf(fieldsOf(config).storage).sessionDbPath)
}

/** Where each host keeps its history, going by the host's own variables and configuration. They need not exist. */
export function historyHomes(env: Env, host?: Host): string[] {
  const home = (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir()
  const expand = (path: string): string => resolve(home, path.replace(/^~(?:$|[\\/])/, ''))
  const bases = [env.ZCODE_DATA_BASE_DIR || home, home].map(expand)
  const zcode = env.ZCODE_SESSION_DB_PATH || env.ZCODE_SESSION_DB || bases.map(zcodeSetting).find(Boolean)
  const claude = env.CLAUDE_CONFIG_DIR
    ? [env.CLAUDE_CONFIG_DIR]
    : ['.claude', join(env.XDG_CONFIG_HOME || '.config', 'claude')]
  const homes: Record<Host, string[]> = {
    dsh: [join(env.DSH_HOME || '.dsh', 'sessions')],
    zcode: zcode ? [zcode] : bases.map((base) => join(base, '.zcode', 'cli', 'db', 'db.sqlite')),
    'claude-code': claude.map((folder) => join(folder, 'projects')),
    codex: ['sessions', 'archived_sessions'].map((folder) => join(env.CODEX_HOME || '.codex', folder)),
  }
  return [...new Set((host ? homes[host] : Object.values(homes).flat()).map(expand))]
}
