// Two years of heavy use on a simulated clock, on top of the large store, whose raw events are at their limit already.
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Engine } from '@immune/core'
import { sessionEvents } from '../data/sessions.ts'
import { fixture } from '../data/stores.ts'
import { Text } from '../data/text.ts'
import type { Options } from '../options.ts'
import { count, figure, type Row } from '../table.ts'

const DAY_MS = 86_400_000
const CALLS_A_DAY = 200

function megabytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  return files.reduce((sum, file) => sum + statSync(join(file.parentPath, file.name)).size, 0) / 1e6
}

export function growth({ folder, sizes }: Options): Row[] {
  const size = sizes.at(-1)!
  const [{ cwd, env }, text] = [fixture(folder, size), new Text(8)]
  let now = Date.now()
  const engine = new Engine({ mode: 'import', env, now: () => now })
  const antibodies = (): number =>
    engine.store().antibodies.list({ statuses: ['candidate', 'pending', 'active', 'retired'], limit: 0 }).total
  const before = antibodies()
  const [first = 0, second = 0] = [1, 2].map((year) => {
    for (let day = 0; day < 365; day++) {
      now += DAY_MS
      const plan = { session: `year-${year}-${day}`, cwd, calls: CALLS_A_DAY, at: now }
      for (const event of sessionEvents(text, plan)) engine.handle(event)
    }
    engine.close()
    return megabytesIn(env.IMMUNE_HOME)
  })
  const note = `${figure(first)} MB, then ${figure(second)} MB; antibodies went from ${count(before)} to ${count(antibodies())}`
  engine.close()
  return [
    {
      name: `Growth in a second year of ${CALLS_A_DAY} calls a day (${size} store)`,
      value: second - first,
      unit: 'MB',
      note,
    },
  ]
}
