import { defineConfig } from 'tsup'

// Bundled, because loading the same code as hundreds of modules takes longer than any quick command does.
export default defineConfig({
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node22',
  removeNodeProtocol: false,
  splitting: true,
  clean: true,
  silent: true,
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
})
