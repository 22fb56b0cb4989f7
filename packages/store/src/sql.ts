import type { Database, Statement, Transaction } from 'better-sqlite3'
import { explained } from './store-error.ts'

/**
 * SQLite plans a statement again for each value bound to a bare compared parameter, which takes ten times as long
 * as the lookup. A unary plus changes nothing else.
 */
const COMPARED_PARAMETER = /(?<=[=<>] |LIMIT |OFFSET )(?:\?(?!\d)|:\w+)/g

/** A connection that prepares each statement once, on first use, and explains its failures. */
export class Sql {
  readonly #db: Database
  readonly #statements = new Map<string, Statement>()
  #transaction?: Transaction<(work: () => unknown) => unknown>

  constructor(db: Database) {
    this.#db = db
  }

  #explaining<T>(work: () => T): T {
    try {
      return work()
    } catch (error) {
      throw explained(error, this.#db.name)
    }
  }

  #prepared(text: string): Statement {
    return this.#statements.getOrInsertComputed(text, () => this.#db.prepare(text.replace(COMPARED_PARAMETER, '+$&')))
  }

  get<Row>(text: string, ...values: unknown[]): Row | undefined {
    return this.#explaining(() => this.#prepared(text).get(...values) as Row | undefined)
  }

  all<Row>(text: string, ...values: unknown[]): Row[] {
    return this.#explaining(() => this.#prepared(text).all(...values) as Row[])
  }

  /** The first column of every row. */
  column<Value>(text: string, ...values: unknown[]): Value[] {
    return this.#explaining(
      () =>
        this.#prepared(text)
          .pluck()
          .all(...values) as Value[],
    )
  }

  /** Returns how many rows changed. */
  run(text: string, ...values: unknown[]): number {
    return this.#explaining(() => this.#prepared(text).run(...values).changes)
  }

  /** Returns the new row's number. */
  insert(text: string, ...values: unknown[]): number {
    return this.#explaining(() => Number(this.#prepared(text).run(...values).lastInsertRowid))
  }

  exec(script: string): void {
    this.#explaining(() => this.#db.exec(script))
  }

  /** Takes the write lock first: a transaction that starts by reading fails at once if another writer got in. */
  write<T>(work: () => T): T {
    return this.#explaining(() => {
      this.#transaction ??= this.#db.transaction((inner: () => unknown) => inner())
      return this.#transaction.immediate(work) as T
    })
  }

  async copyTo(file: string): Promise<void> {
    await this.#db.backup(file)
  }

  close(): void {
    this.#db.close()
  }
}
