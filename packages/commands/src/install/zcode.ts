import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, type Engine } from '@immune/core'
import type { Host, Request } from './host.ts'
import { isNewEnough, NODE_NEEDED, nodeVersion } from './programs.ts'
import { findPackage, isPackage, notBuilt } from './source.ts'
import { textAt } from './host-files.ts'
import { ZCODE_NAME, zcodeManifest, zcodePlugins } from './zcode-plugins.ts'

const PACKAGE = '@immune/zcode-hooks'
const ID = `${ZCODE_NAME}@${ZCODE_NAME}`
const UNPACKED = "the folder into which you unpacked a release's immune-zcode zip"

const plugins = (...words: string[]): string[] => ['zcode', 'plugins', ...words]

/** The folder with marketplace.json and plugin/. */
function marketplaceOf({ from = findPackage(PACKAGE, UNPACKED) }: Request): string {
  const isFolder = statSync(from).isDirectory()
  const folder = isFolder && isPackage(from, PACKAGE) ? join(from, 'dist') : from
  const isOurs = isFolder && textAt(zcodeManifest(join(folder, 'plugin')), 'name') === ZCODE_NAME
  if (isOurs && existsSync(join(folder, 'marketplace.json'))) return folder
  throw folder === from ? new InputError(`${from} does not hold the plugin. Give ${UNPACKED}.`) : notBuilt(from)
}

export function pinnedCopy(engine: Engine): string {
  return join(engine.paths.home, 'zcode-marketplace')
}

/** A copy whose hooks and MCP server name the Node that is running now. */
function pinNode(engine: Engine, marketplace: string): string {
  const copy = pinnedCopy(engine)
  if (marketplace !== copy) {
    rmSync(copy, { recursive: true, force: true })
    mkdirSync(copy, { recursive: true, mode: 0o700 })
    cpSync(marketplace, copy, { recursive: true })
  }
  for (const file of [join(copy, 'plugin', 'hooks', 'hooks.json'), join(copy, 'plugin', '.mcp.json')]) {
    const pin = (key: string, value: unknown): unknown => (key === 'command' ? process.execPath : value)
    writeFileSync(file, `${JSON.stringify(JSON.parse(readFileSync(file, 'utf8')), pin, 2)}\n`)
  }
  return copy
}

export const zcode: Host = {
  title: 'ZCode',
  restart: 'Start a new ZCode session.',

  async planInstall(request) {
    const version = await nodeVersion('node', request.engine.env)
    const isPinned = !isNewEnough(version)
    const folder = isPinned ? pinNode(request.engine, marketplaceOf(request)) : marketplaceOf(request)
    const commands = [plugins('marketplace', 'add', folder), plugins('install', ID, '--scope', 'user')]
    const reason = `The hooks need ${NODE_NEEDED} and your PATH has ${version || 'none'}`
    const steps = [{ commands }]
    if (!isPinned) return { steps, notes: [] }
    return { steps, notes: [`${reason}, so they will run ${process.execPath}`], written: [folder] }
  },

  planUninstall({ engine }) {
    const found = zcodePlugins(engine.env)
    const ids = found.filter(({ isLinked }) => !isLinked).map(({ id }) => id)
    // With no record in the usual place, ZCode may still know better. It refuses without --force when not at a terminal.
    const steps = (ids.length ? ids : [ID]).map((id) => ({
      commands: [
        plugins('uninstall', id, '--force'),
        ...(id === ID ? [plugins('marketplace', 'remove', ZCODE_NAME)] : []),
      ],
      isOptional: ids.length === 0,
      tidy: () => rmSync(pinnedCopy(engine), { recursive: true, force: true }),
    }))
    const linked = found.filter(({ isLinked }) => isLinked)
    return { steps, notes: linked.map(({ folder }) => `Remove ${folder} from plugins.dirs in ZCode's config.json.`) }
  },

  hasImmune: (engine) => zcodePlugins(engine.env).length > 0,
}
