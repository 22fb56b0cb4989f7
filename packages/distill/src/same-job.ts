import type { Failure } from './failure.ts'
import { sharedWords, wordsOf } from './text.ts'

// What two commands printed can show that they did the same job, where their names do not.

/** How test runners count: `2 passed`, `# pass 2`, `Ran 2 tests`. */
const TOTAL = /^(?:[#ℹ] tests|Ran|(?:\[\w+\] )?Tests run:|Files=\d+, Tests=) ?(\d+)|(\d+) (?:total|examples?|runs)\b/gm
const PART = /\b(\d+) (?:tests? )?(?:passed|passing|failed|failing|errors?)\b/g

export function testCount(output: string): number {
  const total = [...output.matchAll(TOTAL)].at(-1)
  if (total) return Number(total[1] ?? total[2])
  const summary = output.split('\n').findLast((line) => line.match(PART)) ?? ''
  return [...summary.matchAll(PART)].reduce((sum, [, count]) => sum + Number(count), 0)
}

/** Whether a later run had at least as many tests as the red one, so that none was left out. */
export function runsAsManyTests({ call, cause }: Pick<Failure, 'call' | 'cause'>, later: string): boolean {
  const count = testCount(call.output)
  // A suite that could not load counts none.
  return (count > 0 || cause !== 'assertion') && testCount(later) >= Math.max(count, 1)
}

const WAITING = /watch|waiting for|polling|listening|\bpress \S+ to|ctrl.c\b|监听|等待/i

/** Whether a command that ran out of time was waiting by design, rather than slow. */
export function isWaiting(output: string): boolean {
  return WAITING.test(output)
}

/** Whether two outputs speak of the same things, apart from the package and the paths that any task would print. */
export function printsAlike(one: string, other: string): boolean {
  const own = (output: string): string => output.replace(/^> \S+@.*|\S*\/\S*/gm, '')
  return sharedWords(own(one), wordsOf(own(other))) > 0
}
