import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { type Event, sense, type StartEvent } from '../src/index.ts'

const lessons = ['round-1', 'round-2']
  .flatMap((round) =>
    readFileSync(new URL(`../../../tests/scenarios/${round}/pitfalls.jsonl`, import.meta.url), 'utf8')
      .trim()
      .split('\n'),
  )
  .map((line) => JSON.parse(line))
  .filter(({ kind }) => kind === 'lesson')

const symptomsIn = (session: Event[], events = session) =>
  events.flatMap((event) => (event.type === 'tool' ? sense(event, (session[0] as StartEvent).cwd).symptoms : []))

it.each(lessons)('knows the failure of $id again, and tells it from another', ({ teach, again, unrelated }) => {
  const repeated = symptomsIn(again, again.slice(-1))
  const taught = symptomsIn(teach).flatMap(({ signature, near }) => [signature, ...near])
  expect(repeated.some(({ signature, near }) => [signature, ...near].some((key) => taught.includes(key)))).toBe(true)

  const others = symptomsIn(unrelated).map(({ signature }) => signature)
  expect(others).not.toEqual([])
  expect(repeated.filter(({ signature }) => others.includes(signature))).toEqual([])
})
