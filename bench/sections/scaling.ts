// Ten times the data, less what the same command takes with next to none.
import { failure, log, pitfall } from '../data/sessions.ts'
import { fixture } from '../data/stores.ts'
import { Text } from '../data/text.ts'
import { writeTrace } from '../data/traces.ts'
import { minus, percentile, ratio, timeProcess, type Time } from '../measure.ts'
import type { Options } from '../options.ts'
import { figure, type Row } from '../table.ts'
import { timeCli } from './cli.ts'
import { callFields, hookRun } from './hooks.ts'

const RUNS = 3
const MB = 1_000_000

/** `prepare` gets a hundredth of the amount, then the amount, then ten times it. */
function tenTimes(name: string, amount: number, prepare: (amount: number) => () => Time): Row {
  const runs = [amount / 100, amount, amount * 10].map(prepare)
  const rounds = Array.from({ length: RUNS }, () => runs.map((run) => run()))
  const median = (index: number): Time =>
    percentile(
      rounds.map((round) => round[index]!),
      0.5,
    )
  const [once, tenfold] = [minus(median(1), median(0)), minus(median(2), median(0))]
  const note = `${figure(median(1).wall)} ms, then ${figure(median(2).wall)} ms; ${figure(median(0).wall)} ms of each is fixed`
  return { name: `Ten times the ${name}`, value: ratio(tenfold, once), unit: '×', atMost: 12, note }
}

export function scaling({ folder }: Options): Row[] {
  const text = new Text(7)
  const learning = (trace: string) => () => timeCli(fixture(folder, 'small'), 'learn', trace)
  const hook = (event: string, fields: object) => () => {
    const run = hookRun(fixture(folder, 'small'), 'scaling', event, fields)
    return timeProcess({ ...run, env: { ...run.env, IMMUNE_GUARD: 'deny' } })
  }
  const filler = (chars: number): string =>
    log(text, 2000)
      .repeat(1 + chars / 100_000)
      .slice(0, chars)
  return [
    tenTimes('history: `learn`, 100 to 1,000 sessions', 100, (sessions) => learning(writeTrace(folder, sessions, 50))),
    tenTimes('session length: `learn`, 2,000 to 20,000 calls', 2000, (calls) => learning(writeTrace(folder, 1, calls))),
    tenTimes('output: a failure hook, 5 to 50 MB', 5 * MB, (chars) => {
      const error = `Exit code 1\n${filler(chars)}\n${failure(text, pitfall(1)).output}`
      return hook('PostToolUseFailure', { ...callFields('make', 'big'), error })
    }),
    tenTimes('command: the guard, 20 to 200 KB', 0.02 * MB, (chars) =>
      hook('PreToolUse', callFields('rm -f "$TMPDIR/notes.txt"; git status -s\n'.repeat(chars / 40), 'big')),
    ),
  ]
}
