import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const root = fileURLToPath(new URL('.', import.meta.url))

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@immune\/dashboard$/, replacement: `${root}apps/dashboard/src/index.ts` },
      { find: /^@immune\/([\w-]+)$/, replacement: `${root}packages/$1/src/index.ts` },
    ],
  },
  test: {
    include: ['{packages,apps}/*/tests/**/*.test.ts', 'tests/**/*.test.ts'],
    // Limits are there to catch hangs. Speed is measured by the benchmark.
    testTimeout: 180_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
  },
})
