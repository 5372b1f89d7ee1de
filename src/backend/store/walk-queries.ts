import type { Tally, WalkFilter } from '../../contract/features/walks.ts';
import type { Walk } from '../../core/walks/walk.ts';
import type { Connection } from './connection.ts';

export interface Page {
  offset?: number;
  limit?: number | undefined;
}

type WalkRow = Omit<Walk, 'flags'> & { flags: string };

const COLUMNS = `
  walk_id AS id, span.id AS revision, recording_id AS recordingId, origin, room.name AS room,
  volunteer.code AS volunteer, label, start_us AS startUs, end_us AS endUs,
  tx || 'x' || rx || 'x' || tones AS shape, packets, excluded, note, flags`;

const TABLES = `
  span
  CROSS JOIN recording ON recording.id = recording_id
  CROSS JOIN room ON room.id = room_id
  CROSS JOIN layout ON layout.id = layout_id
  LEFT JOIN volunteer ON volunteer.id = span.volunteer_id`;

const STATUS_CONDITIONS = {
  included: 'excluded IS NULL',
  excluded: 'excluded IS NOT NULL',
  flagged: "flags <> '[]'",
};

/** Conditions on `span` alone, so that counting and skipping rows needs no join. */
function conditionsOf(filter: WalkFilter): string {
  const conditions = [
    'current',
    filter.ids && 'walk_id IN (SELECT value FROM json_each(:ids))',
    filter.recordingId && 'recording_id = :recordingId',
    filter.during && 'start_us < :endUs AND end_us > :startUs',
    filter.room &&
      '+recording_id IN (SELECT recording.id FROM recording JOIN room ON room.id = room_id WHERE name = :room)',
    filter.volunteer && 'volunteer_id = (SELECT id FROM volunteer WHERE code = :volunteer)',
    filter.label && 'label = :label',
    filter.status && STATUS_CONDITIONS[filter.status],
    filter.text && "instr(lower(note || ' ' || coalesce(excluded, '')), lower(:text))",
  ];
  return conditions.filter(Boolean).join(' AND ');
}

function parametersOf(filter: WalkFilter): object {
  return { ...filter, ...filter.during, ids: JSON.stringify(filter.ids) };
}

function walkOf(row: WalkRow): Walk {
  return { ...row, flags: JSON.parse(row.flags) };
}

export function listWalks(sql: Connection, filter: WalkFilter, { offset = 0, limit = -1 }: Page): Walk[] {
  const page = `SELECT id FROM span WHERE ${conditionsOf(filter)} ORDER BY walk_id LIMIT :limit OFFSET :offset`;
  const text = `SELECT ${COLUMNS} FROM ${TABLES} WHERE span.id IN (${page}) ORDER BY walk_id`;
  return sql.all<WalkRow>(text, { ...parametersOf(filter), offset, limit }).map(walkOf);
}

export function listWalkIds(sql: Connection, filter: WalkFilter): number[] {
  const text = `SELECT walk_id FROM span WHERE ${conditionsOf(filter)} ORDER BY walk_id`;
  return sql.column(text, parametersOf(filter));
}

export function walkAtRevision(sql: Connection, revision: number): Walk | undefined {
  const row = sql.get<WalkRow>(`SELECT ${COLUMNS} FROM ${TABLES} WHERE span.id = ?`, revision);
  return row && walkOf(row);
}

export function tallyWalks(sql: Connection): Tally[] {
  return sql.all(`
    SELECT room.name AS room, volunteer.code AS volunteer, label, origin, sum(walks) AS walks
    FROM (
      SELECT recording_id, volunteer_id AS walker_id, label, count(*) AS walks FROM span
      WHERE current AND excluded IS NULL GROUP BY recording_id, volunteer_id, label
    )
    JOIN recording ON recording.id = recording_id
    JOIN room ON room.id = room_id
    LEFT JOIN volunteer ON volunteer.id = walker_id
    GROUP BY room_id, walker_id, label, origin`);
}
