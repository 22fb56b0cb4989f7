import type { Sql } from './sql.ts'

const DAY_MS = 86_400_000

/** What bounds the store. Antibodies and written retros are never pruned. */
const LIMITS = {
  stepDays: 7,
  sessionDetailDays: 90,
  occurrences: 100_000,
  showings: 100_000,
  errors: 50_000,
  skeletons: 2000,
}

function pruneSessions(sql: Sql, now: number): void {
  const idle = `SELECT n FROM sessions WHERE warm > 0 AND distilledSeq = seq AND lastAt < ?`
  sql.run(`DELETE FROM steps WHERE session IN (${idle})`, now - LIMITS.stepDays * DAY_MS)
  sql.run(`UPDATE sessions SET warm = 0 WHERE n IN (${idle})`, now - LIMITS.stepDays * DAY_MS)
  const old = 'SELECT n FROM sessions WHERE sealedAt < lastAt AND lastAt < ?'
  const horizon = now - LIMITS.sessionDetailDays * DAY_MS
  for (const table of ['seen_calls', 'trials']) sql.run(`DELETE FROM ${table} WHERE session IN (${old})`, horizon)
  sql.run(`UPDATE sessions SET sealedAt = lastAt WHERE n IN (${old})`, horizon)
}

function pruneErrors(sql: Sql): void {
  const excess = sql.column<number>('SELECT count(*) FROM errors')[0]! - LIMITS.errors
  if (excess <= 0) return
  const oldest = sql.column<number>(
    `SELECT n FROM errors e WHERE n NOT IN (SELECT error FROM retro_errors)
       AND NOT EXISTS (SELECT 1 FROM antibody_signatures s WHERE s.project = e.project AND s.signature = e.signature)
     ORDER BY lastAt LIMIT ?`,
    excess,
  )
  const listed = 'IN (SELECT value FROM json_each(?))'
  for (const table of ['occurrences', 'error_sessions']) {
    sql.run(`DELETE FROM ${table} WHERE error ${listed}`, JSON.stringify(oldest))
  }
  sql.run(`DELETE FROM errors WHERE n ${listed}`, JSON.stringify(oldest))
}

export function prune(sql: Sql, now: number): void {
  pruneSessions(sql, now)
  for (const table of ['occurrences', 'showings'] as const) {
    sql.run(`DELETE FROM ${table} WHERE n <= (SELECT max(n) FROM ${table}) - ?`, LIMITS[table])
  }
  const skeletons = 'SELECT n FROM retros WHERE skeleton ORDER BY at DESC LIMIT -1 OFFSET ?'
  sql.run(`DELETE FROM retro_errors WHERE retro IN (${skeletons})`, LIMITS.skeletons)
  sql.run(`DELETE FROM retros WHERE n IN (${skeletons})`, LIMITS.skeletons)
  pruneErrors(sql)
}
