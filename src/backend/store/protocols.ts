import type { ProtocolSettings } from '../../contract/features/capture.ts';
import type { Step } from '../../core/capture/protocol-plan.ts';
import { Failure } from '../../core/failure.ts';
import type { Connection } from './connection.ts';
import { RoomTable } from './rooms.ts';
import { VolunteerTable } from './volunteers.ts';

export interface StoredStep extends Step {
  id: number;
  /** Done means that it has a walk in use, so undoing or excluding that walk makes it due again. */
  status: 'due' | 'done' | 'skipped';
}

type SettingsRow = Omit<ProtocolSettings, 'handsFree' | 'calibration'> & {
  handsFree: number;
  calibration: number;
};

/** The study's one protocol, if it has one. */
export class ProtocolTable {
  readonly #sql: Connection;
  readonly #rooms: RoomTable;
  readonly #volunteers: VolunteerTable;

  constructor(sql: Connection) {
    this.#sql = sql;
    this.#rooms = new RoomTable(sql);
    this.#volunteers = new VolunteerTable(sql);
  }

  settings(): ProtocolSettings | null {
    const row = this.#sql.get<SettingsRow>(`
      SELECT name AS room, countdown_s AS countdownS, duration_s AS durationS, hands_free AS handsFree,
        rest_s AS restS, calibration
      FROM protocol JOIN room ON room.id = room_id`);
    return row ? { ...row, handsFree: !!row.handsFree, calibration: !!row.calibration } : null;
  }

  /** A rehearsal's walks stop counting once real routers run, or have given a take. */
  steps(onRealRouters: boolean): StoredStep[] {
    return this.#sql.all(
      `WITH take AS MATERIALIZED (
        SELECT step_id, origin = 'captured' AS real
        FROM protocol_take CROSS JOIN span USING (walk_id) CROSS JOIN recording ON recording.id = recording_id
        WHERE current AND excluded IS NULL
      )
      SELECT protocol_step.id, code AS volunteer, label,
        CASE
          WHEN protocol_step.id IN (SELECT step_id FROM take WHERE real >= max(?, (SELECT max(real) FROM take))) THEN 'done'
          WHEN skipped THEN 'skipped'
          ELSE 'due'
        END AS status
      FROM protocol_step JOIN volunteer ON volunteer.id = volunteer_id ORDER BY protocol_step.id`,
      Number(onRealRouters),
    );
  }

  begin(settings: ProtocolSettings, steps: readonly Step[]): void {
    this.#sql.write(() => {
      if (this.settings())
        throw new Failure('conflict', 'This study already has a protocol.', 'End it first.');
      this.#sql.run(
        'INSERT INTO protocol VALUES (1, :roomId, :countdownS, :durationS, :handsFree, :restS, :calibration)',
        {
          ...settings,
          roomId: this.#rooms.ensure(settings.room),
          handsFree: Number(settings.handsFree),
          calibration: Number(settings.calibration),
        },
      );
      for (const { volunteer, label } of steps) {
        this.#sql.run(
          'INSERT INTO protocol_step (protocol_id, volunteer_id, label) VALUES (1, ?, ?)',
          this.#volunteers.ensure(volunteer),
          label,
        );
      }
    });
  }

  /** Does nothing if the protocol was ended while the walk went on. */
  addTake(stepId: number, walkId: number): void {
    this.#change('INSERT INTO protocol_take SELECT id, ? FROM protocol_step WHERE id = ?', walkId, stepId);
  }

  skip(stepIds: readonly number[]): void {
    this.#change(
      'UPDATE protocol_step SET skipped = 1 WHERE id IN (SELECT value FROM json_each(?))',
      JSON.stringify(stepIds),
    );
  }

  restoreSkipped(): void {
    this.#change('UPDATE protocol_step SET skipped = 0');
  }

  setHandsFree(handsFree: boolean): void {
    this.#change('UPDATE protocol SET hands_free = ?', Number(handsFree));
  }

  end(): void {
    this.#change('DELETE FROM protocol');
  }

  #change(text: string, ...parameters: unknown[]): void {
    this.#sql.write(() => this.#sql.run(text, ...parameters));
  }
}
