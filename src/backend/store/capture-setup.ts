import type { CaptureSetup } from '../../contract/features/capture.ts';
import type { Connection } from './connection.ts';
import type { RoomTable } from './rooms.ts';
import type { VolunteerTable } from './volunteers.ts';

const DEFAULTS = { room: 'Room 1', volunteer: 'V1', countdownS: 3, durationS: 5, retrain: 1 };

/** Rooms and volunteers known only from files may be somebody else's, so they are never a default. */
const onlyInFiles = (column: string): string => `(
  SELECT ${column} FROM recording WHERE ${column} IS NOT NULL
  GROUP BY ${column} HAVING min(origin IN ('imported', 'replayed'))
)`;

const SELECT = `
  SELECT
    coalesce(
      (SELECT name FROM room WHERE id = room_id),
      (SELECT name FROM room WHERE id NOT IN ${onlyInFiles('room_id')} ORDER BY id),
      :room
    ) AS room,
    coalesce(
      (SELECT code FROM volunteer WHERE id = volunteer_id),
      (SELECT code FROM volunteer WHERE id NOT IN ${onlyInFiles('volunteer_id')} ORDER BY id),
      :volunteer
    ) AS volunteer,
    coalesce(countdown_s, :countdownS) AS countdownS,
    coalesce(duration_s, :durationS) AS durationS,
    coalesce(retrain, :retrain) AS retrain
  FROM (SELECT 1) LEFT JOIN capture_setup`;

/** What the capture screen was last set to. It follows a renaming, and forgets whoever withdraws. */
export class CaptureSetupTable {
  readonly #sql: Connection;
  readonly #rooms: RoomTable;
  readonly #volunteers: VolunteerTable;

  constructor(sql: Connection, rooms: RoomTable, volunteers: VolunteerTable) {
    this.#sql = sql;
    this.#rooms = rooms;
    this.#volunteers = volunteers;
  }

  get(): CaptureSetup {
    const row = this.#sql.get<typeof DEFAULTS>(SELECT, DEFAULTS)!;
    return { ...row, retrain: !!row.retrain };
  }

  /** A room or volunteer that is new is added to the study. */
  change({ room, volunteer, ...rest }: Partial<CaptureSetup>): void {
    this.#sql.write(() => {
      const before = this.get();
      this.#sql.run(
        `INSERT INTO capture_setup VALUES (1, :roomId, :volunteerId, :countdownS, :durationS, :retrain)
        ON CONFLICT DO UPDATE SET room_id = coalesce(:roomId, room_id), volunteer_id = coalesce(:volunteerId, volunteer_id),
          countdown_s = :countdownS, duration_s = :durationS, retrain = :retrain`,
        {
          roomId: room === undefined ? null : this.#rooms.ensure(room),
          volunteerId: this.#volunteers.ensure(volunteer ?? null),
          countdownS: rest.countdownS ?? before.countdownS,
          durationS: rest.durationS ?? before.durationS,
          retrain: Number(rest.retrain ?? before.retrain),
        },
      );
    });
  }
}
