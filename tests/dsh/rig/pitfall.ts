import { bash } from './model.ts'

export const ERROR_LINE = 'Error: top-level await is not available in the configured target'

/** A project whose build fails until it is given a flag. */
export const FILES = {
  'build.mjs': `if (!process.argv.includes('--target=es2022')) {
  console.error('${ERROR_LINE}')
  process.exit(1)
}
console.log('built')
`,
}

export const FAILING = 'node build.mjs'
export const FIXED = 'node build.mjs --target=es2022'
export const FAIL_AND_FIX = [bash(FAILING), bash(FIXED)]

/** Matches a memory block that holds the fix. */
export const ADVICE = /<immune_memory>[^]*--target=es2022[^]*<\/immune_memory>/
