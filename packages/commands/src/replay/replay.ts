import { resolve } from 'node:path'
import type { Context, Result } from '../command.ts'
import { antibodies, counted } from '../words.ts'
import { play } from './play.ts'
import { recordOf, storyOf } from './report.ts'
import { readTrace } from './trace-file.ts'

export function replayTrace(context: Context, path: string, options: { verdicts: boolean; json: boolean }): Result {
  const played = play(readTrace(resolve(context.cwd, path)), context, options.verdicts)
  const failures = played.filter(({ decision }) => decision.outcome === 'failure').length
  const learned = played.flatMap(({ decision }) => decision.learned).length
  const summary = `${counted(played.length, 'event')}, ${counted(failures, 'failure')}, ${antibodies(learned)} learned`
  return {
    text: options.json ? summary : [summary, ...played.flatMap(storyOf)].join('\n'),
    data: played.map(recordOf),
    isLines: true,
    failed: played.some(({ decision }) => decision.problem),
  }
}
