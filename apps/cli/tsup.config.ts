import { defineConfig } from 'tsup'

// CommonJS bundles, because the ES module loader takes longer than any quick command does.
export default defineConfig({
  entry: ['src/main.ts', 'src/main-ui.ts'],
  format: 'cjs',
  target: 'node26',
  removeNodeProtocol: false,
  minifyWhitespace: true,
  minifySyntax: true,
  clean: true,
  silent: true,
})
