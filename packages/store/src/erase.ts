import type { Sql } from './sql.ts'

const BY_SESSION = ['steps', 'seen_calls', 'showings', 'trials', 'occurrences', 'error_sessions']
const BY_PROJECT = ['sessions', 'errors', 'retros', 'days', 'jobs', 'tombstones', 'term_counts', 'project_keys']

/** Deletes what is left of a project once its antibodies are gone. */
export function eraseRows(sql: Sql, project: number): void {
  const sessions = 'FROM sessions WHERE project = ?'
  for (const table of BY_SESSION) sql.run(`DELETE FROM ${table} WHERE session IN (SELECT n ${sessions})`, project)
  // Library entries hold evidence from many projects.
  sql.run(`DELETE FROM evidence WHERE session IN (SELECT id ${sessions})`, project)
  sql.run(`UPDATE antibodies SET taughtIn = '' WHERE taughtIn IN (SELECT id ${sessions})`, project)
  for (const table of ['occurrences', 'retro_errors']) {
    sql.run(`DELETE FROM ${table} WHERE error IN (SELECT n FROM errors WHERE project = ?)`, project)
  }
  for (const table of BY_PROJECT) sql.run(`DELETE FROM ${table} WHERE project = ?`, project)
  sql.run('DELETE FROM projects WHERE n = ?', project)
}

/**
 * Removes deleted text from free pages and the WAL. Returns false when a reader in another process
 * kept the WAL from being emptied.
 */
export function scrub(sql: Sql): boolean {
  sql.exec('VACUUM')
  return sql.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')!.busy === 0
}
