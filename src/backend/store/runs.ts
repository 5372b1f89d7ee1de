import type { NewRun, Run, RunFilter, RunListing, RunWalks } from '../../contract/features/learning.ts';
import { Failure } from '../../core/failure.ts';
import { APP_VERSION } from '../version.ts';
import type { Connection } from './connection.ts';

type ListingRow = RunListing<string, string>;

const LISTING = 'id, kind, created_at AS createdAt, app_version AS appVersion, seed, walks, request, summary';

export class RunTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  add({ kind, seed, parentId, request, summary, result, revisions, folds }: NewRun): number {
    const spans = [...new Set(revisions)];
    const texts = [request, summary, result, folds].map((value) => JSON.stringify(value ?? null));
    return this.#sql.write(() => {
      if (parentId !== null) this.#row(parentId, 'id');
      const id = this.#sql.run(
        `INSERT INTO run (parent_id, kind, created_at, app_version, seed, walks, request, summary, result, folds)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
        ...[parentId, kind, new Date().toISOString(), APP_VERSION, seed, spans.length, ...texts],
      );
      const { changes } = this.#sql
        .statement(
          'INSERT INTO run_span SELECT ?, span.id FROM json_each(?) CROSS JOIN span ON span.id = value',
        )
        .run(id, JSON.stringify(spans));
      if (changes < spans.length) {
        throw new Failure('conflict', 'Some of the walks were erased in the meantime.', 'Run it again.');
      }
      return id;
    });
  }

  list({ kinds, parentId, limit = -1 }: RunFilter = {}): RunListing[] {
    const rows = this.#sql.all<ListingRow>(
      `SELECT ${LISTING} FROM run
      WHERE (:kinds IS NULL OR kind IN (SELECT value FROM json_each(:kinds)))
        AND (:parentId IS NULL OR parent_id = :parentId)
      ORDER BY id DESC LIMIT :limit`,
      { kinds: kinds ? JSON.stringify(kinds) : null, parentId: parentId ?? null, limit },
    );
    return rows.map(listingOf);
  }

  get(id: number): Run {
    const { result, ...listing } = this.#row<ListingRow & { result: string }>(id, `${LISTING}, result`);
    return { ...listingOf(listing), result: JSON.parse(result) };
  }

  walks(id: number): RunWalks {
    return {
      folds: JSON.parse(this.#row<{ folds: string }>(id, 'folds').folds),
      revisions: this.#sql.column(
        'SELECT span_id FROM run_span JOIN span ON span.id = span_id WHERE run_id = ? ORDER BY walk_id',
        id,
      ),
    };
  }

  remove(id: number): void {
    this.#sql.write(() => {
      this.#row(id, 'id');
      this.#sql.run('DELETE FROM run WHERE id = ?', id);
    });
  }

  recordingUids(): [id: number, uid: string][] {
    const rows = this.#sql.all<{ id: number; uid: string }>('SELECT id, uid FROM recording');
    return rows.map(({ id, uid }) => [id, uid]);
  }

  #row<Row>(id: number, columns: string): Row {
    const row = this.#sql.get<Row>(`SELECT ${columns} FROM run WHERE id = ?`, id);
    if (!row) throw new Failure('not-found', `This study has no run ${id}.`);
    return row;
  }
}

function listingOf(row: ListingRow): RunListing {
  return { ...row, request: JSON.parse(row.request), summary: JSON.parse(row.summary) };
}
