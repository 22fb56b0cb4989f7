import { existsSync, writeFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { backOff, codeOf, inFolder } from './files.ts'
import { APPLICATION_ID, MIGRATIONS } from './schema.ts'
import { Sql } from './sql.ts'
import { explained, StoreError } from './store-error.ts'

export const IN_MEMORY = ':memory:'

function createPrivately(file: string): void {
  try {
    inFolder(file, () => writeFileSync(file, '', { flag: 'wx', mode: 0o600 }))
  } catch (error) {
    // Another process made it first.
    if (codeOf(error) !== 'EEXIST' || !existsSync(file)) throw error
  }
}

/** The file's schema version, after checking that this code may use the file at all. */
function schemaOf(sql: Sql, file: string): number {
  // One statement, so that all three come from the same side of another process's migration.
  const { owner, version, tables } = sql.get<{ owner: number; version: number; tables: number }>(
    `SELECT application_id AS owner, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
     FROM pragma_application_id, pragma_user_version`,
  )!
  if (owner !== APPLICATION_ID && (owner || version || tables)) throw new StoreError('foreign', file)
  if (version > MIGRATIONS.length) {
    const [oldest] = sql.column<string>(`SELECT value FROM meta WHERE key = 'oldestSchema'`)
    if (!(Number(oldest) <= MIGRATIONS.length)) throw new StoreError('newer', file)
  }
  return version
}

/** Switching to WAL ignores the busy timeout, so processes that create the file together must retry. */
function useWal(sql: Sql, waitMs: number): void {
  for (const deadline = Date.now() + waitMs; ;) {
    try {
      return sql.exec('PRAGMA journal_mode = WAL')
    } catch (error) {
      if (!(error instanceof StoreError && error.problem === 'locked') || Date.now() > deadline) throw error
      backOff()
    }
  }
}

function migrate(sql: Sql, file: string): void {
  // Read again under the lock: another process may have migrated meanwhile.
  for (let version = schemaOf(sql, file); version < MIGRATIONS.length; version++) {
    const { script, oldestSchema } = MIGRATIONS[version]!
    sql.exec(`${script}; PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${version + 1}`)
    sql.run(`REPLACE INTO meta VALUES ('oldestSchema', ?)`, String(oldestSchema))
  }
}

export function connect(file: string, waitMs: number): Sql {
  // A host brings its own Node. A much older one crashes inside the addon, which no `catch` can stop.
  if (parseInt(process.versions.node) < 26) throw new StoreError('old-node', file)
  let sql: Sql | undefined
  try {
    if (file !== IN_MEMORY && !existsSync(file)) createPrivately(file)
    sql = new Sql(new Database(file, { timeout: waitMs }))
    const opened = sql
    const isBehind = schemaOf(sql, file) < MIGRATIONS.length
    // `secure_delete` makes a forgotten antibody leave the file rather than linger in a free page.
    sql.exec(
      'PRAGMA synchronous = NORMAL; PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 4194304; PRAGMA temp_store = MEMORY',
    )
    if (isBehind) {
      useWal(sql, waitMs)
      sql.write(() => migrate(opened, file))
    }
    return sql
  } catch (error) {
    sql?.close()
    throw explained(error, file)
  }
}
