// Builds dist/plugin/, which ZCode installs by copying: it must hold everything that it needs, as real files.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import marketplace from '../marketplace.json' with { type: 'json' }
import manifest from '../package.json' with { type: 'json' }
import { TEMPLATE } from '../src/slash-prompt.ts'
import { buildBundles } from './bundles.ts'

const root = join(import.meta.dirname, '..')
const plugin = join(root, 'dist/plugin')
const require = createRequire(import.meta.url)

/** A prompt may be a command, and `/immune learn` can have months of history to read. */
const TIMEOUTS_MS = {
  SessionStart: 10_000,
  UserPromptSubmit: 600_000,
  PreToolUse: 10_000,
  PostToolUse: 10_000,
  PostToolUseFailure: 10_000,
  Stop: 30_000,
}

function write(path: string, content: string | object): void {
  const file = join(plugin, path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${typeof content === 'string' ? content : JSON.stringify(content, null, 2)}\n`)
}

function copyAddons(): void {
  const sqlite = dirname(require.resolve('better-sqlite3/package.json'))
  // better-sqlite3 looks for them in ../prebuilds.
  cpSync(join(sqlite, 'prebuilds'), join(plugin, 'prebuilds'), { recursive: true, dereference: true })
  cpSync(join(sqlite, 'LICENSE'), join(plugin, 'prebuilds/LICENSE'), { dereference: true })
}

function writeManifests(): void {
  const { version, description, license } = manifest
  write('.zcode-plugin/plugin.json', { name: 'immune', version, description, license, author: { name: 'Immune' } })

  const node = (name: string): object => ({ command: 'node', args: [`\${ZCODE_PLUGIN_ROOT}/dist/${name}.cjs`] })
  const hooks = Object.entries(TIMEOUTS_MS).map(([event, timeoutMs]) => [
    event,
    [{ hooks: [{ type: 'process', ...node('launch'), timeoutMs }] }],
  ])
  write('hooks/hooks.json', { hooks: Object.fromEntries(hooks) })
  write('.mcp.json', { mcpServers: { immune: { ...node('mcp'), cwd: '${ZCODE_PROJECT_DIR}' } } })

  // ZCode copies all of a marketplace's folder. In a clone, dist/ is the one to add: it has no node_modules.
  const plugins = marketplace.plugins.map((entry) => ({ ...entry, version, source: './plugin' }))
  write('../marketplace.json', { ...marketplace, plugins })
}

function writeCommands(): void {
  const { SLASH_COMMANDS } = require(join(plugin, 'dist/commands.cjs')) as typeof import('../src/commands.ts')
  for (const { name, description, hint } of SLASH_COMMANDS) {
    write(`commands/${name}.md`, `---\ndescription: "${description}"\nargument-hint: "${hint}"\n---\n\n${TEMPLATE}`)
  }
}

rmSync(join(root, 'dist'), { recursive: true, force: true })
await buildBundles(join(plugin, 'dist'))
copyAddons()
cpSync(join(root, '../../LICENSE'), join(plugin, 'LICENSE'))
writeManifests()
writeCommands()
