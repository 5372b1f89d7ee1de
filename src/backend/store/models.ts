import type { ModelInfo, ModelNeed } from '../../contract/features/learning.ts';
import { shapeOf } from '../../core/csi/layout.ts';
import { Failure } from '../../core/failure.ts';
import type { ModelFile } from '../../core/models/model-file.ts';
import { byName } from '../../core/words.ts';
import type { Connection } from './connection.ts';

type JsonColumn = 'spec' | 'labels' | 'rooms';
type InfoRow = Omit<ModelInfo, JsonColumn | 'simulated'> & Record<JsonColumn, string> & { simulated: number };

const ROOMS = 'FROM model_room JOIN room ON room.id = room_id WHERE model_id = model.id';
const INFO = `
  SELECT model.id, run_id AS runId, created_at AS createdAt, spec, simulated, labels, shape, trained,
    length(file) AS bytes, (SELECT json_group_array(name) ${ROOMS}) AS rooms
  FROM model JOIN run ON run.id = run_id`;
const NEXT_PREFERENCE = '(SELECT coalesce(max(preference), 0) + 1 FROM model)';

export class ModelTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  /** `file` is `model`, encoded. */
  add(runId: number, roomIds: readonly number[], model: ModelFile, file: Uint8Array): ModelInfo {
    const { simulated, trained, spec, fit } = model;
    return this.#sql.write(() => {
      const id = this.#sql.run(
        `INSERT INTO model (run_id, preference, simulated, shape, trained, spec, labels, file)
        VALUES (?, ${NEXT_PREFERENCE}, ?, ?, ?, ?, ?, ?)`,
        ...[runId, Number(simulated), shapeOf(fit.input.layout), trained],
        ...[JSON.stringify(spec), JSON.stringify(fit.labels), file],
      );
      for (const roomId of new Set(roomIds))
        this.#sql.run('INSERT INTO model_room VALUES (?, ?)', id, roomId);
      return this.get(id);
    });
  }

  list(): ModelInfo[] {
    return this.#sql.all<InfoRow>(`${INFO} ORDER BY preference DESC`).map(infoOf);
  }

  get(id: number): ModelInfo {
    const row = this.#sql.get<InfoRow>(`${INFO} WHERE model.id = ?`, id);
    if (!row) throw new Failure('not-found', `This study has no model ${id}.`);
    return infoOf(row);
  }

  file(id: number): Uint8Array {
    this.get(id);
    return this.#sql.column<Uint8Array>('SELECT file FROM model WHERE id = ?', id)[0]!;
  }

  /** Unless `simulated` says which is wanted, a model of real walks goes before any simulated one. */
  current({ room, simulated, shape }: ModelNeed): ModelInfo | null {
    const row = this.#sql.get<InfoRow>(
      `${INFO} WHERE EXISTS (SELECT 1 ${ROOMS} AND name = :room)
        AND simulated = coalesce(:simulated, simulated) AND shape = coalesce(:shape, shape)
      ORDER BY simulated, json_array_length(rooms) > 1, preference DESC LIMIT 1`,
      { room, simulated: simulated === undefined ? null : Number(simulated), shape: shape ?? null },
    );
    return row ? infoOf(row) : null;
  }

  prefer(id: number): void {
    this.get(id);
    this.#sql.write(() => this.#sql.run(`UPDATE model SET preference = ${NEXT_PREFERENCE} WHERE id = ?`, id));
  }

  /** Drops older models of the same request, or retraining would swell the study. Those in the live log stay. */
  removeForerunners(id: number): void {
    const recipe = 'request, simulated, shape';
    const models = 'model JOIN run ON run.id = run_id';
    this.#sql.write(() =>
      this.#sql.run(
        `DELETE FROM model WHERE id IN (
          SELECT model.id FROM ${models}
          WHERE model.id < :id AND (${recipe}) = (SELECT ${recipe} FROM ${models} WHERE model.id = :id)
          EXCEPT SELECT model_id FROM detection)`,
        { id },
      ),
    );
  }

  remove(id: number): void {
    this.get(id);
    this.#sql.write(() => this.#sql.run('DELETE FROM model WHERE id = ?', id));
  }
}

function infoOf(row: InfoRow): ModelInfo {
  return {
    ...row,
    spec: JSON.parse(row.spec),
    labels: JSON.parse(row.labels),
    rooms: (JSON.parse(row.rooms) as string[]).sort(byName),
    simulated: row.simulated === 1,
  };
}
