import type { Layout } from '../../core/csi/layout.ts';
import type { Connection } from './connection.ts';

export class LayoutTable {
  readonly #sql: Connection;
  readonly #byId = new Map<number, Layout>();

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  /** The layout's id, adding it if it is new. */
  ensure({ tx, rx, subcarriers }: Layout): number {
    const values = [tx, rx, JSON.stringify(subcarriers)];
    return (
      this.#sql.column<number>(
        'SELECT id FROM layout WHERE tx = ? AND rx = ? AND subcarriers = ?',
        ...values,
      )[0] ??
      this.#sql.run(
        'INSERT INTO layout (tx, rx, subcarriers, tones) VALUES (?, ?, ?, ?)',
        ...values,
        subcarriers.length,
      )
    );
  }

  get(id: number): Layout {
    const known = this.#byId.get(id);
    if (known) return known;
    const row = this.#sql.get<{ tx: number; rx: number; subcarriers: string }>(
      'SELECT tx, rx, subcarriers FROM layout WHERE id = ?',
      id,
    )!;
    const layout: Layout = { ...row, subcarriers: JSON.parse(row.subcarriers) };
    // A rollback would free the id for another layout.
    if (!this.#sql.database.inTransaction) this.#byId.set(id, layout);
    return layout;
  }
}
