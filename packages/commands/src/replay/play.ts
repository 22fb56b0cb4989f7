import { Engine, type Decision } from '@immune/core'
import type { Context } from '../command.ts'
import type { TraceLine } from './trace-file.ts'

export interface Played extends TraceLine {
  decision: Decision
}

/** Feeds a trace to the engine that the hosts use, in a store that is thrown away. */
export function play(lines: TraceLine[], context: Context, verdicts: boolean): Played[] {
  // A trace's own times are the clock, so that a replay gives the same result on any day.
  let now = context.engine.now()
  const engine = new Engine({ mode: 'memory', env: context.engine.env, cwd: context.cwd, verdicts, now: () => now })
  try {
    return lines.map((line) => {
      now = Date.parse(line.event.at ?? '') || now
      return { ...line, decision: engine.handle(line.event) }
    })
  } finally {
    engine.close()
  }
}
