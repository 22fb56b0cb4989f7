import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { scratchFolder } from '../../../tests/support/scratch.ts'
import { NPM_FAILURE } from '../../../tests/support/story.ts'
import { dshRows, frames, openDatabase, T0, write, type Story } from '../../history/tests/logs.ts'
import { workbench } from './workbench.ts'

/** A session in which `npm install` fails and `pnpm install` works. */
export function lesson(id, cwd, at = T0): Story {
  const failure = { command: 'npm install', output: NPM_FAILURE, exitCode: 1 }
  return { id, cwd, at, steps: ['set the project up', failure, { command: 'pnpm install', output: 'Done in 1.1s' }] }
}

/** A workbench whose user has a home folder for the hosts' logs. */
export function homeBench() {
  const user = scratchFolder()
  const bench = workbench({ env: { HOME: user, USERPROFILE: user } })
  return {
    ...bench,
    user,
    dshLog: (story: Story, rows = dshRows(story)) =>
      write(join(bench.env.DSH_HOME, 'sessions', 'project', story.id, 'session.jsonl.zstd'), frames(rows)),
    totals(): any {
      const db = openDatabase(bench.engine.paths.database)
      onTestFinished(() => void db.close())
      const query = `SELECT count(*) AS sessions, total(turn) AS turns, (SELECT total(calls) FROM days) AS calls,
        (SELECT total(count) FROM errors WHERE kind != 'dev') AS errors FROM sessions`
      return db.prepare(query).get()
    },
  }
}
