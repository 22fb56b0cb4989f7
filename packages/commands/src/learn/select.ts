import { existsSync } from 'node:fs'
import { InputError } from '@immune/core'
import { breathe, findLogs, type Found, type Host, type Log } from '@immune/history'
import type { Store } from '@immune/store'
import type { Context } from '../command.ts'
import { typedPath } from '../typed-path.ts'
import { Places } from './places.ts'

export interface Query {
  paths: string[]
  all: boolean
  /** The start of a session's id. */
  session?: string
  host?: Host
}

export interface Selection extends Found {
  places: Places
  session?: string
  /** Sessions that were left out because they are another project's. */
  elsewhere: number
}

/** DSH starts most of its ids with `session-`, which people leave out. */
export function isNamed(session: string, start: string | undefined): boolean {
  return start === undefined || session.startsWith(start) || session.startsWith(`session-${start}`)
}

/** The logs that were asked for, oldest first. Those named by path count whichever project they are of. */
export async function selectLogs(context: Context, query: Query, store?: Store): Promise<Selection> {
  const { engine, cwd, progress } = context
  const paths = query.paths.map((path) => typedPath(context, path))
  const missing = paths.find((path) => !existsSync(path))
  if (missing) throw new InputError(`${missing} does not exist.`)
  if (!paths.length) progress?.('Looking for sessions')
  const found = await findLogs({
    paths: paths.length ? paths : undefined,
    host: query.host,
    env: engine.env,
    exclude: [engine.paths.database],
  })

  const places = new Places(cwd, store)
  for (const step of ['survey', 'trace'] as const) {
    for (const log of found.logs) {
      places[step](log)
      await breathe()
    }
  }
  const isWanted = (log: Log): boolean => paths.length > 0 || (!!log.cwd && (query.all || places.isHere(log.cwd)))
  const wanted: Log[] = []
  for (const log of found.logs) {
    if (isWanted(log)) wanted.push(log)
    await breathe()
  }
  const logs = wanted.filter(({ format, session }) => format === 'trace' || isNamed(session, query.session))
  if (query.session !== undefined && !logs.length)
    throw new InputError(`No session's id starts with "${query.session}".`)
  return { ...found, logs, places, session: query.session, elsewhere: found.logs.length - wanted.length }
}
