import { BLANK_ANTIBODY } from '@immune/store'
import { expect, test } from 'vitest'
import { chooseBrief, rankOf } from '../src/brief.ts'

function candidate(id, fields = {}, sessionsHere = 0) {
  const antibody = {
    ...BLANK_ANTIBODY,
    id,
    origin: 'episode' as const,
    advice: id.padEnd(70, '.'),
    weight: 0.7,
    sessions: 1,
    lastOrdinal: 100,
    ...fields,
  }
  return { antibody: { ...antibody, rank: rankOf(antibody) }, sessionsHere }
}
const brief = (candidates) => chooseBrief(candidates, 100).map(({ id }) => id)

test('of a hundred antibodies, the ignored and then the recurring come first, within the budget', () => {
  const oneOffs = Array.from({ length: 97 }, (_, at) => candidate(`once-${at}`, { lastOrdinal: at + 1 }))
  const chosen = brief([
    ...oneOffs,
    candidate('long ago', { sessions: 3, lastOrdinal: 1 }),
    candidate('recurring', { sessions: 9, lastOrdinal: 90 }),
    candidate('ignored', { ignored: 1 }),
  ])
  expect(chosen.slice(0, 3)).toEqual(['ignored', 'recurring', 'once-96'])
  expect(chosen).toHaveLength(8)
  expect(chosen).not.toContain('long ago')
})

test("a one-off leaves the brief with time, unless it has held or is a person's", () => {
  const old = { lastOrdinal: 60 }
  expect(
    brief([
      candidate('guess', old),
      candidate('held', { ...old, held: 3 }),
      candidate('told', { ...old, origin: 'hint' }),
    ]),
  ).toEqual(['held', 'told'])
})

test("a host's refusal is briefed only once it keeps recurring here", () => {
  const generic = { origin: 'generic', sessions: 50 }
  expect(brief([candidate('rare', generic, 2), candidate('often', generic, 3)])).toEqual(['often'])
})

test('being shown does not raise a rank', () => {
  expect(candidate('a', { shown: 40 }).antibody.rank).toBe(candidate('a').antibody.rank)
})
