import { defineConfig } from 'tsup'

/** How every library package is built: one ES module, with dependencies left external. */
export default defineConfig({
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'node26',
  removeNodeProtocol: false,
  clean: true,
  silent: true,
})
