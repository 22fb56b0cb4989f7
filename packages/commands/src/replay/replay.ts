import { readdirSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { InputError } from '@immune/core'
import type { Context, Result } from '../command.ts'
import { typedPath } from '../typed-path.ts'
import { antibodies, counted } from '../words.ts'
import { differences } from './expectations.ts'
import { play, type Played, type PlayOptions } from './play.ts'
import { recordOf, storyOf } from './report.ts'
import { readTrace } from './trace-file.ts'

interface Replayed {
  name: string
  played: Played[]
  /** Unmet expectations, faults and bad lines, each starting with its file and line. */
  complaints: string[]
}

function tracesIn(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path]
  const files = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((file) => /\.jsonl$/i.test(file))
  if (!files.length) throw new InputError(`${path} holds no .jsonl trace.`)
  return files.sort().map((file) => join(path, file))
}

async function replayFile(context: Context, file: string, options: PlayOptions): Promise<Replayed> {
  const name = relative(context.cwd, file).startsWith('..') ? file : relative(context.cwd, file)
  const played = await play(readTrace(file), context, options)
  const complaints = played.flatMap((one) =>
    [...differences(one), ...(one.decision.problem ? [one.decision.problem] : [])].map(
      (text) => `${name}:${one.line}: ${text}`,
    ),
  )
  return { name, played, complaints }
}

function summaryOf({ played }: Replayed): string {
  const failures = played.filter(({ decision }) => decision.outcome === 'failure').length
  const learned = played.flatMap(({ decision }) => decision.learned).length
  const checked = played.filter(({ expect }) => expect).length
  const counts = [counted(played.length, 'event'), counted(failures, 'failure'), `${antibodies(learned)} learned`]
  return [...counts, ...(checked ? [`${counted(checked, 'line')} checked`] : [])].join(', ')
}

/** One trace is told as a story. Several are checked, each in a store of its own, and reported a line each. */
export async function replayTraces(
  context: Context,
  paths: string[],
  options: PlayOptions & { json: boolean },
): Promise<Result> {
  const named = paths.map((path) => typedPath(context, path))
  const files = named.flatMap(tracesIn)
  if (files.length === 1 && files[0] === named[0]) {
    const only = await replayFile(context, files[0]!, options)
    const lines = options.json ? [] : [summaryOf(only), ...only.played.flatMap(storyOf), ...only.complaints]
    return {
      text: lines.join('\n'),
      data: only.played.map(recordOf),
      isLines: true,
      failed: only.complaints.length > 0,
    }
  }
  const all: Replayed[] = []
  for (const file of files) {
    const unreadable = (error: unknown): Replayed => {
      if (!(error instanceof InputError)) throw error
      return { name: relative(context.cwd, file), played: [], complaints: [error.message] }
    }
    all.push(await replayFile(context, file, options).catch(unreadable))
  }
  const failed = all.filter(({ complaints }) => complaints.length).length
  const lines = all.flatMap((one) =>
    one.complaints.length
      ? [`FAIL ${one.name}`, ...one.complaints.map((text) => `  ${text}`)]
      : `ok   ${one.name}: ${summaryOf(one)}`,
  )
  return {
    text: [`Traces: ${all.length - failed} passed, ${failed} failed`, ...lines].join('\n'),
    data: all.flatMap(({ name, played, complaints }): object[] =>
      played.length
        ? played.map((one) => ({ file: name, ...recordOf(one) }))
        : [{ file: name, problem: complaints[0] }],
    ),
    isLines: true,
    failed: failed > 0,
  }
}
