import type { History } from '../../contract/features/walks.ts';
import type { Connection } from './connection.ts';

interface Edit {
  id: number;
  description: string;
}

/** Undo and redo. Spans are never rewritten: an edit only records which it added and which it retired. */
export class EditHistory {
  readonly #sql: Connection;
  #openEditId: number | undefined;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  /** Makes what `work` does to walks one step to undo. Changes made outside it, such as imports, have no step. */
  edit<Result>(description: string, work: () => Result): Result {
    return this.#sql.write(() => {
      this.#sql.run('DELETE FROM edit WHERE undone');
      this.#openEditId = this.#sql.run('INSERT INTO edit (description) VALUES (?)', description);
      try {
        return work();
      } finally {
        this.#openEditId = undefined;
      }
    });
  }

  noteAdded(spanId: number): void {
    if (this.#openEditId) this.#sql.run('INSERT INTO edit_span VALUES (?, ?, 1)', this.#openEditId, spanId);
  }

  noteRetired(spanId: number): void {
    if (!this.#openEditId) return;
    // A span both added and retired by one edit is no part of either state.
    const cancelled = this.#sql.get(
      'DELETE FROM edit_span WHERE edit_id = ? AND span_id = ? RETURNING 1',
      this.#openEditId,
      spanId,
    );
    if (!cancelled) this.#sql.run('INSERT INTO edit_span VALUES (?, ?, 0)', this.#openEditId, spanId);
  }

  state(): History {
    return { undo: this.#lastDone()?.description ?? null, redo: this.#firstUndone()?.description ?? null };
  }

  undo(): string | null {
    return this.#sql.write(() => this.#flip(this.#lastDone(), 1));
  }

  redo(): string | null {
    return this.#sql.write(() => this.#flip(this.#firstUndone(), 0));
  }

  #lastDone(): Edit | undefined {
    return this.#sql.get('SELECT id, description FROM edit WHERE NOT undone ORDER BY id DESC LIMIT 1');
  }

  #firstUndone(): Edit | undefined {
    return this.#sql.get('SELECT id, description FROM edit WHERE undone ORDER BY id LIMIT 1');
  }

  #flip(edit: Edit | undefined, undone: 0 | 1): string | null {
    if (!edit) return null;
    const setCurrent =
      'UPDATE span SET current = ? WHERE id IN (SELECT span_id FROM edit_span WHERE edit_id = ? AND added = ?)';
    // Retire first: a walk has one current span at any moment.
    this.#sql.run(setCurrent, 0, edit.id, undone);
    this.#sql.run(setCurrent, 1, edit.id, 1 - undone);
    this.#sql.run('UPDATE edit SET undone = ? WHERE id = ?', undone, edit.id);
    return edit.description;
  }
}
