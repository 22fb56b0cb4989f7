import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { build, type BuildOptions, type Plugin } from 'esbuild'
import { SIGNATURE_VERSION } from '../../sense/src/symptom.ts'

const root = join(import.meta.dirname, '..')

/** Large code that most hooks never run. Each part is a file of its own, read when one of its exports is first used. */
const PARTS = {
  sqlite: { imported: /^better-sqlite3$/, entry: 'better-sqlite3' },
  unbash: { imported: /^unbash$/, entry: createRequire(join(root, '../sense/package.json')).resolve('unbash') },
  // All of the package but its redactor and hash.
  sense: { imported: /^\.\/(?:sense|edits|fingerprint|shell|symptom)\.ts$/, entry: '../sense/src/index.ts' },
  distill: { imported: /^@immune\/distill$/, entry: '../distill/src/index.ts' },
  guard: { imported: /^@immune\/guard$/, entry: '../guard/src/index.ts' },
  schema: { imported: /\/settings-schema\.ts$/, entry: '../core/src/settings-schema.ts' },
}

type Part = keyof typeof PARTS

/** esbuild reads an import from a CommonJS module at the place of use, and finds it on that module's prototype. */
function standIn(part: string): string {
  const real = `(real ??= require('./${part}.cjs'))`
  if (part === 'sqlite') return `let real; module.exports = function (...args) { return new ${real}(...args) }`
  // Reading a constant is no reason to load a part.
  const known = JSON.stringify({ __esModule: false, ...(part === 'sense' && { SIGNATURE_VERSION }) })
  return `let real; module.exports = Object.create(new Proxy(${known}, { get: (known, name) => known[name] ?? ${real}[name] }))`
}

function deferring(parts: Part[]): Plugin {
  return {
    name: 'deferred',
    setup(bundler) {
      bundler.onResolve({ filter: /./, namespace: 'deferred' }, ({ path }) => ({ path, external: true }))
      for (const path of parts) {
        bundler.onResolve({ filter: PARTS[path].imported }, ({ importer }) =>
          path === 'sense' && importer !== join(root, PARTS.sense.entry)
            ? undefined
            : { path, namespace: 'deferred', sideEffects: false },
        )
      }
      bundler.onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({ contents: standIn(path) }))
    },
  }
}

export async function buildBundles(outdir: string): Promise<void> {
  const bundle = (name: string, entry: string, options: BuildOptions = {}): Promise<unknown> =>
    build({
      absWorkingDir: root,
      entryPoints: [entry],
      outfile: join(outdir, `${name}.cjs`),
      bundle: true,
      minify: true,
      platform: 'node',
      format: 'cjs',
      target: 'node26',
      ...options,
    })

  // The guard also runs on a Node that is too old for the store.
  const forHook = (...inlined: Part[]): BuildOptions => ({
    target: 'node18',
    plugins: [deferring((Object.keys(PARTS) as Part[]).filter((part) => !inlined.includes(part)))],
    // Only the worker calls a model.
    external: ['./model/work.ts'],
  })
  await Promise.all([
    ...Object.entries(PARTS).map(([part, { entry }]) => bundle(part, entry, forHook(part as Part, 'sense'))),
    bundle('check', 'src/check.ts', forHook()),
    bundle('prompt', 'src/remember.ts', forHook()),
    bundle('remember', 'src/remember.ts', forHook('sense')),
    // The end of a turn distils. In one file, the engine and the distiller compile each shared pattern once.
    bundle('stop', 'src/remember.ts', forHook('sense', 'distill')),
  ])
  const hash = createHash('sha256')
  for (const file of readdirSync(outdir).sort()) hash.update(readFileSync(join(outdir, file)))
  const define = { BUILD_ID: JSON.stringify(hash.digest('hex').slice(0, 16)) }
  await Promise.all([
    // What ZCode starts must be able to say that Node is too old.
    ...['launch', 'mcp'].map((name) => bundle(name, `src/${name}.ts`, { define, target: 'node12' })),
    ...['commands', 'dashboard', 'worker'].map((name) => bundle(name, `src/${name}.ts`)),
  ])
}
