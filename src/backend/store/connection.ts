import type { Database, Statement } from 'better-sqlite3';
import { storageFailure } from './storage-failure.ts';

export const BUSY_TIMEOUT_MS = 10_000;

/** One SQLite connection: its prepared statements, its transactions and word of its changes. */
export class Connection {
  readonly database: Database;
  readonly #statements = new Map<string, Statement>();
  readonly #onChange: () => void;

  constructor(database: Database, onChange: () => void) {
    this.database = database;
    this.#onChange = onChange;
  }

  /** Prepared once for each text. */
  statement<Row = unknown>(text: string): Statement<unknown[], Row> {
    if (!this.#statements.has(text)) this.#statements.set(text, this.database.prepare(text));
    return this.#statements.get(text) as Statement<unknown[], Row>;
  }

  all<Row>(text: string, ...parameters: unknown[]): Row[] {
    return this.statement<Row>(text).all(...parameters);
  }

  get<Row>(text: string, ...parameters: unknown[]): Row | undefined {
    return this.statement<Row>(text).get(...parameters);
  }

  /** The first column of each row. */
  column<Value>(text: string, ...parameters: unknown[]): Value[] {
    return this.statement<Value>(text)
      .pluck()
      .all(...parameters);
  }

  /** Answers with the id of the row inserted, if one was. */
  run(text: string, ...parameters: unknown[]): number {
    return Number(this.statement(text).run(...parameters).lastInsertRowid);
  }

  /** A transaction, after which listeners hear that the study changed. It may be nested. */
  write<Result>(work: () => Result): Result {
    const result = this.writeQuietly(work);
    if (!this.database.inTransaction) this.#onChange();
    return result;
  }

  /** As `writeQuietly`, for a thread that cannot afford the usual wait for another writer. */
  writeUnlessBusy<Result>(waitMs: number, work: () => Result): Result {
    this.database.pragma(`busy_timeout = ${waitMs}`);
    try {
      return this.writeQuietly(work);
    } finally {
      this.database.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  /** A transaction that no screen needs to hear of, such as a batch of packets. */
  writeQuietly<Result>(work: () => Result): Result {
    try {
      // Immediate, since a reader that turns writer fails at once when another process is writing.
      return this.database.transaction(work).immediate();
    } catch (error) {
      throw storageFailure(error, this.database.name);
    }
  }
}
