import { join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { traceEvent } from '../src/index.ts'
import { frames, jsonl, LINE_FORMATS, read, write } from './logs.ts'

const RUNS = { seed: 7, numRuns: 60 }
const words = fc.string({ unit: 'grapheme', maxLength: 20 }).map((text) => `a${text}z`)
const call = fc.record({ command: words, output: words, exitCode: fc.nat(2), id: fc.constantFrom('c1', 'c2') })
const stories = fc
  .array(fc.oneof(words, call), { minLength: 1, maxLength: 12 })
  .map((steps) => ({ id: 's', cwd: '/srv/a', steps }))
const PACKINGS = {
  plain: (rows) => Buffer.from(jsonl(rows)),
  frames,
  'frames that cut lines': (rows) => {
    const bytes = Buffer.from(jsonl(rows))
    const pieces = Array.from({ length: Math.ceil(bytes.length / 97) }, (_, at) =>
      bytes.subarray(at * 97, at * 97 + 97),
    )
    return Buffer.concat(pieces.map((piece) => zstdCompressSync(piece)))
  },
}
const packings = fc.constantFrom(...Object.keys(PACKINGS))

test.each(Object.keys(LINE_FORMATS))('a %s log read while it grows gives each event once', async (format) => {
  const file = join(scratchFolder(), 'log')
  const cuts = fc.array(fc.nat(1000), { maxLength: 6 })
  const property = fc.asyncProperty(stories, packings, cuts, async (story, packing, thousandths) => {
    const bytes = PACKINGS[packing](LINE_FORMATS[format](story))
    const whole = await read(write(file, bytes))
    expect(new Set(whole.keys).size).toBe(story.steps.length)
    expect(whole.skipped).toEqual([])
    let [cursor, keys] = [undefined, []]
    for (const cut of [...thousandths.sort((a, b) => a - b), 1000]) {
      const part = await read(write(file, bytes.subarray(0, Math.floor((bytes.length * cut) / 1000))), cursor)
      expect(part.skipped.filter(({ reason }) => reason !== 'torn')).toEqual([])
      cursor = part.cursor
      keys = [...keys, ...part.keys]
    }
    expect(keys).toEqual(whole.keys)
  })
  await fc.assert(property, RUNS)
})

/** Replaces the nth value of a record, counting nested ones. */
function spoil(record, nth, value) {
  const slots = (holder) =>
    Object.keys(holder).flatMap((key) => [
      [holder, key],
      ...(typeof holder[key] === 'object' && holder[key] ? slots(holder[key]) : []),
    ])
  const all = slots(record)
  const [holder, key] = all[nth % all.length]
  holder[key] = value
}

test.each(Object.keys(LINE_FORMATS))('a %s log with any value in any field gives only valid events', async (format) => {
  const file = join(scratchFolder(), 'log')
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom({ toString: 1 }, [null], 1e300, ''))
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(), values), { minLength: 5, maxLength: 20 })
  const property = fc.asyncProperty(stories, changes, async (story, spoilers) => {
    const rows = LINE_FORMATS[format](story)
    for (const [row, nth, value] of spoilers) spoil(rows[row % rows.length], nth, structuredClone(value))
    const { events, unread } = await read(write(file, rows))
    expect(events.map(traceEvent).filter((one) => 'problem' in one)).toEqual([])
    expect(unread.filter(({ reason }) => !reason.startsWith('no known format'))).toEqual([])
  })
  await fc.assert(property, { ...RUNS, numRuns: 200 })
})
