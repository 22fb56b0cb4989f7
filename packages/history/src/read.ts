import { readLineLog } from './line-log.ts'
import type { Batch, Cursor, Log } from './log.ts'
import { readDatabaseLog } from './zcode-database.ts'

/**
 * Streams a log's events. Given the last batch's cursor it goes on from there, and gives nothing when the log has not
 * changed. An event may still come twice, as from a rewritten file; its key is then the same.
 */
export function readLog(log: Log, cursor?: Cursor): AsyncGenerator<Batch> {
  return log.format === 'zcode' ? readDatabaseLog(log, cursor) : readLineLog(log, cursor)
}
