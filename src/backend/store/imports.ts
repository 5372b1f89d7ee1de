import type { Lineage } from '../../core/import/merge-walks.ts';
import type { Connection } from './connection.ts';
import { walkAtRevision } from './walk-queries.ts';

/** Takes back a room and a volunteer that a failed import added. */
export function dropUnusedNames(
  sql: Connection,
  names: { room: string | null; volunteer: string | null },
): void {
  sql.write(() => {
    sql.run('DELETE FROM room WHERE name = ? AND id NOT IN (SELECT room_id FROM recording)', names.room);
    sql.run(
      `DELETE FROM volunteer WHERE code = ?
        AND NOT EXISTS (SELECT 1 FROM recording WHERE volunteer_id = volunteer.id)
        AND NOT EXISTS (SELECT 1 FROM span WHERE volunteer_id = volunteer.id)`,
      names.volunteer,
    );
  });
}

export function reassignRecording(
  sql: Connection,
  id: number,
  roomId: number,
  volunteerId: number | null,
): void {
  sql.write(() =>
    sql.run('UPDATE recording SET room_id = ?, volunteer_id = ? WHERE id = ?', roomId, volunteerId, id),
  );
}

/** Every walk that a recording has had, removed ones too. */
export function lineagesOf(sql: Connection, recordingId: number): Lineage[] {
  const spans = sql
    .all<{ id: number; current: number }>(
      'SELECT id, current FROM span WHERE recording_id = ? ORDER BY id',
      recordingId,
    )
    .map(({ id, current }) => ({ walk: walkAtRevision(sql, id)!, current }));
  return [...Map.groupBy(spans, ({ walk }) => walk.id).values()].map((chain) => ({
    versions: chain.map(({ walk }) => walk),
    current: chain.find(({ current }) => current)?.walk,
  }));
}
