// Builds dist/plugin/, which ZCode installs by copying: it must hold everything that it needs, as real files.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { build, type BuildOptions } from 'esbuild'
import marketplace from '../marketplace.json' with { type: 'json' }
import manifest from '../package.json' with { type: 'json' }

const root = join(import.meta.dirname, '..')
const plugin = join(root, 'dist/plugin')
const sqlite = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'))

const EVENTS = ['SessionStart', 'UserPromptSubmit', 'PostToolUse', 'PostToolUseFailure', 'Stop']

function write(path: string, value: object): void {
  const file = join(plugin, path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`)
}

async function bundle(names: string[], options: BuildOptions): Promise<void> {
  await build({
    absWorkingDir: root,
    entryPoints: names.map((name) => `src/${name}.ts`),
    outdir: join(plugin, 'dist'),
    outExtension: { '.js': '.cjs' },
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'cjs',
    ...options,
  })
}

rmSync(join(root, 'dist'), { recursive: true, force: true })
await bundle(['launch'], { target: 'node10' })
await bundle(['remember'], { target: 'node22' })
// better-sqlite3 looks for its addons in ../prebuilds.
cpSync(join(sqlite, 'prebuilds'), join(plugin, 'prebuilds'), { recursive: true, dereference: true })
cpSync(join(sqlite, 'LICENSE'), join(plugin, 'prebuilds/LICENSE'), { dereference: true })
writeFileSync(join(plugin, 'LICENSE'), readFileSync(join(root, '../../LICENSE')))

const { version, description, license } = manifest
const hook = { type: 'process', command: 'node', args: ['${ZCODE_PLUGIN_ROOT}/dist/launch.cjs'], timeoutMs: 10_000 }
write('hooks/hooks.json', { hooks: Object.fromEntries(EVENTS.map((event) => [event, [{ hooks: [hook] }]])) })
write('.zcode-plugin/plugin.json', { name: 'immune', version, description, license, author: { name: 'Immune' } })
// ZCode copies all of a marketplace's folder. In a clone, dist/ is the one to add: it has no node_modules.
write('../marketplace.json', {
  ...marketplace,
  plugins: marketplace.plugins.map((entry) => ({ ...entry, version, source: './plugin' })),
})
