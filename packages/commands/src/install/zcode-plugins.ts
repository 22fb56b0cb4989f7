// ZCode lists what it has installed in installed_plugins.json, and what is switched on in the user's config.json.
import { basename, join, resolve } from 'node:path'
import type { Env } from '@immune/store'
import { at, inHome, listAt, readData, textAt, type Fields } from './host-files.ts'

export const ZCODE_NAME = 'immune'

export interface ZcodePlugin {
  /** `immune@<marketplace>` */
  id: string
  folder: string
  isEnabled: boolean
  /** Named in `plugins.dirs`, rather than installed. */
  isLinked: boolean
}

export function zcodeManifest(folder: string): unknown {
  return readData(join(folder, '.zcode-plugin', 'plugin.json'))
}

/** Records come as a list, or keyed by id as Claude Code writes them. */
function recordsOf(plugins: unknown): Fields[] {
  if (Array.isArray(plugins)) return plugins as Fields[]
  return Object.entries(Object(plugins) as Fields).flatMap(([id, records]) =>
    [records].flat().map((record) => ({ ...(record as Fields), id })),
  )
}

export function zcodePlugins(env: Env): ZcodePlugin[] {
  const standard = inHome(env, join(env.ZCODE_DATA_BASE_DIR || '~', '.zcode'))
  const config = readData(join(standard, 'cli', 'config.json'))
  const storage = inHome(env, env.ZCODE_STORAGE_DIR?.trim() || textAt(config, 'storage', 'dir') || standard)
  const root = join(storage, basename(storage) === 'cli' ? '' : 'cli', 'plugins')
  const isEnabled = (id: string, byDefault: boolean): boolean =>
    at(config, 'plugins', 'enabled') !== false && (at(config, 'plugins', 'enabledPlugins', id) ?? byDefault) === true

  const installed = recordsOf(at(readData(join(root, 'installed_plugins.json')), 'plugins')).flatMap((record) => {
    const id = textAt(record, 'id')
    const [name, marketplace = ''] = id.split('@')
    if (name !== ZCODE_NAME) return []
    const folder = textAt(record, 'installPath') || join(root, 'cache', marketplace, name, textAt(record, 'version'))
    // One that was installed for a workspace is switched on in that workspace's own configuration.
    return { id, folder, isEnabled: isEnabled(id, record.scope === 'workspace'), isLinked: false }
  })
  const id = `${ZCODE_NAME}@inline`
  const linked = listAt(config, 'plugins', 'dirs')
    .map((folder) => resolve(String(folder)))
    .filter((folder) => textAt(zcodeManifest(folder), 'name') === ZCODE_NAME)
    .map((folder) => ({ id, folder, isEnabled: isEnabled(id, true), isLinked: true }))
  return [...installed, ...linked]
}
