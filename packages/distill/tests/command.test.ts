import { expect, test } from 'vitest'
import { advice, fail, ok } from './session.ts'

test.each([
  ['node build.mjs', 'Error: APP_MODE is not set', 'APP_MODE=dev node build.mjs', 'APP_MODE=dev'],
  ['npm install', 'npm error Unsupported URL Type "workspace:"', 'pnpm install', 'pnpm install'],
])('%s', (failed, error, fixed, expected) => {
  expect(advice([fail(failed, error), ok(fixed)])).toEqual([expect.stringContaining(expected)])
})
