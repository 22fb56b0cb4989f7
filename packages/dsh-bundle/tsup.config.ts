import { defineConfig } from 'tsup'
import manifest from './package.json' with { type: 'json' }

export default defineConfig([
  // DSH installs a tarball as it is, so everything but the SQLite addon is compiled in.
  {
    entry: ['src/index.ts'],
    format: 'esm',
    target: 'node26',
    removeNodeProtocol: false,
    clean: ['!client.js'],
    silent: true,
    // Fastify is CommonJS, and requires Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  },
  // The web app loads a plain script, and lends it its own React.
  {
    entry: { client: 'client/index.tsx' },
    tsconfig: 'client/tsconfig.json',
    format: 'iife',
    globalName: 'client',
    platform: 'browser',
    // tsup's own `external` does not apply to this format.
    esbuildOptions: (options) => void (options.external = ['react']),
    loader: { '.css': 'text' },
    outExtension: () => ({ js: '.js' }),
    silent: true,
    banner: { js: `window.__ModuleLoader__.load({ id: '${manifest.name}', factory(require) {` },
    footer: { js: 'return client } })' },
  },
])
