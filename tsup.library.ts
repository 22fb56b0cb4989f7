import { defineConfig } from 'tsup'

/** How every library package is built: one ES module and its types, with dependencies left external. */
export default defineConfig({
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'node22',
  removeNodeProtocol: false,
  clean: true,
  silent: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates. Without `paths`, siblings are read from their built types.
  dts: { compilerOptions: { ignoreDeprecations: '6.0', paths: {}, incremental: false } },
})
