import { describe, expect, it } from 'vitest'
import { callKey, NEW_WATCH, watchStep } from '../src/index.ts'

/** A step is its calls, one letter each, with `!` when it also says something. Returns the steps that fire, from 1. */
function firing(flag, steps, limits) {
  let watch = NEW_WATCH
  return steps.split(' ').flatMap((text, at) => {
    const step = { said: text.includes('!'), calls: text.match(/\w/g) ?? [] }
    const result = watchStep(watch, step, { maxSilentSteps: 0, repeatLimit: 0, ...limits })
    watch = JSON.parse(JSON.stringify(result.watch))
    return result[flag] ? [at + 1] : []
  })
}

describe('watchStep', () => {
  it('reminds once per silent run', () => {
    expect(firing('silent', 'a b c d !e f g h', { maxSilentSteps: 2 })).toEqual([2, 7])
  })

  it('fires at each multiple of the repeat limit', () => {
    expect(firing('repeated', 'a a a a a a a', { repeatLimit: 3 })).toEqual([3, 6])
  })

  it('starts again after text, another call or a step without calls', () => {
    expect(firing('repeated', 'a a !a a a b a a - - - a a', { repeatLimit: 3 })).toEqual([])
  })

  it('ignores the order of parallel calls', () => {
    expect(firing('repeated', 'ab ba', { repeatLimit: 2 })).toEqual([2])
  })

  it('is off at 0', () => {
    expect(firing('silent', 'a a a a')).toEqual([])
    expect(firing('repeated', 'a a a a')).toEqual([])
  })
})

describe('callKey', () => {
  it('ignores key order, spacing and the description', () => {
    expect(callKey('bash', { command: ' npm  test\n', env: { a: 1, b: 2 }, description: 'Again' })).toBe(
      callKey('bash', { env: { b: 2, a: 1 }, command: 'npm test' }),
    )
  })

  it('tells different calls apart', () => {
    const inputs = [
      { a: 1 },
      { a: '1' },
      { a: [1, 2] },
      { a: [2, 1] },
      { a: { description: 'x' } },
      { a: {} },
      '{',
      undefined,
    ]
    const keys = ['read', 'edit'].flatMap((tool) => inputs.map((input) => callKey(tool, input)))
    expect(new Set(keys).size).toBe(keys.length)
  })

  it('holds no text, and takes any depth', () => {
    let input = 'password'
    for (let depth = 0; depth < 100_000; depth++) input = [input]
    expect(callKey('bash', input)).toMatch(/^[0-9a-z]{1,11}$/)
  })
})
