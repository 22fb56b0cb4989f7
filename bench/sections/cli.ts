// The `immune` command, as whole processes.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fixture, type Fixture } from '../data/stores.ts'
import { writeTrace } from '../data/traces.ts'
import { minus, onBoth, percentile, timeProcess, typical, type Time } from '../measure.ts'
import type { Options } from '../options.ts'
import { count, figure, type Row } from '../table.ts'
import { CLI } from '../tools.ts'

const LONG_RUNS = 3

export function timeCli({ cwd, env }: Fixture, ...args: string[]): Time {
  const { wall, cpu } = timeProcess({ args: [CLI, ...args], cwd, env })
  return { wall, cpu }
}

export function list({ folder, sizes, rounds }: Options): Row[] {
  return sizes.flatMap((size) => {
    const place = fixture(folder, size)
    timeCli(place, 'list')
    const runs = Array.from({ length: rounds }, () => ({
      bare: timeProcess({ ...place, args: ['-e', '0'] }),
      list: timeCli(place, 'list'),
      'list --json': timeCli(place, 'list', '--json'),
    }))
    const bare = typical(runs.map((run) => run.bare))
    return (['list', 'list --json'] as const).map((name) => ({
      name: `\`immune ${name}\` adds to bare Node (${size} store)`,
      value: minus(typical(runs.map((run) => run[name])), bare),
      unit: 'ms',
      atMost: name === 'list' ? 80 : undefined,
    }))
  })
}

function callsIn(file: string): number {
  const lines = readFileSync(file, 'utf8').split('\n')
  return lines.filter((line) => line.trim() && JSON.parse(line).type === 'tool').length
}

function rates({ folder, sizes }: Options, files: string[], source: string): Row[] {
  const calls = files.reduce((sum, file) => sum + callsIn(file), 0)
  const rate = (name: string, run: () => Time): Row => {
    const time = percentile(Array.from({ length: LONG_RUNS }, run), 0.5)
    const note = `${count(calls)} calls in ${figure(time.wall / 1000)} s, Node's start included`
    return { name, value: onBoth((clock) => (1000 * calls) / time[clock]), unit: 'calls/s', atLeast: 5000, note }
  }
  return [
    rate(`\`immune replay\`, ${source}`, () =>
      timeCli(fixture(folder, 'small'), 'replay', ...files, '--json', '--no-verdicts'),
    ),
    ...sizes.map((size) =>
      rate(`\`immune learn\`, ${source} (${size} store)`, () => timeCli(fixture(folder, size), 'learn', ...files)),
    ),
  ]
}

export function learn(options: Options): Row[] {
  const { folder, traces } = options
  const real = traces ? readdirSync(traces).filter((file) => file.endsWith('.jsonl')) : []
  return [
    ...rates(options, [writeTrace(folder, 200, 100)], 'generated sessions'),
    ...(traces
      ? rates(
          options,
          real.map((file) => join(traces, file)),
          'real traces',
        )
      : []),
  ]
}
