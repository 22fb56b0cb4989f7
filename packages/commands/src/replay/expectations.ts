import * as z from 'zod/mini'
import type { Played } from './play.ts'

const parts = z.optional(z.union([z.string(), z.array(z.string())]))

/** Each text must be part of what happened; an empty list means that nothing of that kind may happen. */
export const EXPECTATION = z.strictObject({
  outcome: z.optional(z.enum(['success', 'failure', 'unknown'])),
  learned: parts,
  shown: parts,
  notShown: parts,
  retired: parts,
  held: parts,
  failed: parts,
  /** A rule's name, or null for none. */
  guard: z.optional(z.nullable(z.string())),
  reminder: parts,
  stop: z.optional(z.boolean()),
  output: parts,
  notOutput: parts,
})

export type Expectation = z.infer<typeof EXPECTATION>

function advices(list: { advice: string }[]): string[] {
  return list.map(({ advice }) => advice)
}

function quoted(texts: string[]): string {
  return texts.length ? texts.map((text) => JSON.stringify(text)).join(', ') : 'nothing'
}

/** How a line's result differs from what it expects; empty when it is as expected. */
export function differences({ expect = {}, decision, rule, output }: Played): string[] {
  const found: string[] = []
  const differ = (key: string, expected: string, actual: string): void =>
    void found.push(`${key}\n    expected: ${expected}\n    got:      ${actual}`)

  const values = { outcome: decision.outcome ?? null, guard: rule ?? null, stop: decision.stop ?? false }
  for (const [key, actual] of Object.entries(values) as [keyof typeof values, unknown][]) {
    if (expect[key] !== undefined && expect[key] !== actual)
      differ(key, JSON.stringify(expect[key]), JSON.stringify(actual))
  }

  const texts = {
    learned: advices(decision.learned),
    shown: advices(decision.shown),
    notShown: advices(decision.shown),
    retired: advices(decision.retired),
    held: advices(decision.verdicts.filter(({ verdict }) => verdict === 'held')),
    failed: advices(decision.verdicts.filter(({ verdict }) => verdict === 'failed')),
    reminder: decision.reminder ? [decision.reminder] : [],
    output: output ? [output] : [],
    notOutput: output ? [output] : [],
  }
  for (const [key, actual] of Object.entries(texts) as [keyof typeof texts, string[]][]) {
    if (expect[key] === undefined) continue
    const [wanted, isBan] = [[expect[key]].flat(), key.startsWith('not')]
    const wrong = wanted.filter(
      (part) => actual.some((text) => text.toLowerCase().includes(part.toLowerCase())) === isBan,
    )
    if (wrong.length) differ(key, `${isBan ? 'no ' : ''}text with ${quoted(wrong)}`, quoted(actual))
    else if (!isBan && !wanted.length && actual.length) differ(key, 'nothing', quoted(actual))
  }
  return found
}
