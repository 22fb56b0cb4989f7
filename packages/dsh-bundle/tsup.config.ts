import { defineConfig } from 'tsup'

/** DSH installs a tarball as it is, so everything but the SQLite addon is compiled in. */
export default defineConfig({
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'node22',
  removeNodeProtocol: false,
  clean: true,
  silent: true,
  dts: { compilerOptions: { ignoreDeprecations: '6.0', incremental: false } },
})
