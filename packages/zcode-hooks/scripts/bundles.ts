import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, type BuildOptions, type Plugin } from 'esbuild'

/** Runs a package's top level when one of its exports is first used. Most hooks use few of the packages in their bundle. */
function deferred(filter: RegExp): Plugin {
  return {
    name: 'deferred',
    setup(bundler) {
      bundler.onResolve({ filter }, async ({ path, namespace, resolveDir, kind, importer, pluginData }) => {
        if (namespace === 'deferred' || pluginData) return undefined
        const real = await bundler.resolve(path, { resolveDir, kind, importer, pluginData: true })
        return { path, namespace: 'deferred', pluginData: real.path, sideEffects: false }
      })
      // esbuild reads each import from a CommonJS module where it is used, through that module's prototype.
      bundler.onLoad({ filter: /./, namespace: 'deferred' }, ({ path, pluginData }) => {
        const real = `require(${JSON.stringify(pluginData)})`
        const contents =
          path === 'better-sqlite3'
            ? `module.exports = function (...args) { return new (${real})(...args) }`
            : `module.exports = Object.create(new Proxy({}, { get: (_, name) => name === '__esModule' ? false : ${real}[name] }))`
        return { contents, resolveDir: import.meta.dirname }
      })
    },
  }
}

export async function buildBundles(outdir: string): Promise<void> {
  const bundle = (names: string[], options: BuildOptions): Promise<unknown> =>
    build({
      absWorkingDir: join(import.meta.dirname, '..'),
      entryPoints: names.map((name) => `src/${name}.ts`),
      outdir,
      outExtension: { '.js': '.cjs' },
      bundle: true,
      minify: !process.env.NOMIN,
      platform: 'node',
      format: 'cjs',
      target: 'node22',
      ...options,
    })

  const plugins = [deferred(/^(?:better-sqlite3|unbash|@immune\/(?:distill|guard))$|settings-schema\.ts$/)]
  await Promise.all([
    bundle(['check'], { plugins, target: 'node18' }),
    // Only the worker calls a model, so the hook is spared reading that code.
    bundle(['remember'], { plugins, external: ['./model/work.ts'] }),
    bundle(['commands', 'dashboard'], {}),
  ])
  const hash = createHash('sha256')
  for (const name of ['check', 'remember']) hash.update(readFileSync(join(outdir, `${name}.cjs`)))
  const define = { BUILD_ID: JSON.stringify(hash.digest('hex').slice(0, 16)) }
  await bundle(['launch', 'mcp', 'worker'], { define, target: 'node10' })
}
