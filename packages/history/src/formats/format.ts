import type { Fields } from '../fields.ts'
import type { HistoryEvent, Log } from '../log.ts'

export type Head = Partial<Omit<Log, 'format' | 'path' | 'size'>>

export interface Reader {
  /** Turns a record into events, if it holds any. Returns false, or what is wrong with it, for an unknown one. */
  take(record: Fields): boolean | string
  /** True when a new reader that began at the next record would give the same events as this one. */
  isSettled(): boolean
  /** The file has no more records, for now. */
  end(): void
}

/** A host's way of writing sessions as JSON lines. */
export interface LineFormat {
  recognises(record: Fields): boolean
  /** Fills in what one of a file's first records says of its session. Returns true when no more are needed. */
  describe(record: Fields, head: Head): boolean
  /** For a fork: whether its inherited history may end with this record. The last such record counts. */
  endsInheritance?(record: Fields, isFirst: boolean): boolean
  reader(log: Log, out: HistoryEvent[]): Reader
}
