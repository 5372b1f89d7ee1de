import type { Erasure } from '../../contract/features/people.ts';
import { Failure } from '../../core/failure.ts';
import type { Connection } from './connection.ts';

/** A recording's uid is the same in a study and in its backups. A volunteer's code may have changed. */
export interface ErasureScope {
  recordingUids: string[];
  volunteer: string | null;
}

export type ErasureCounts = Omit<Erasure, 'backups' | 'unreachableBackups'>;

const VOLUNTEER = '(SELECT id FROM volunteer WHERE code = :volunteer)';
const RECORDINGS = '(SELECT id FROM recording WHERE uid IN (SELECT value FROM json_each(:uids)))';
const SPANS = `(SELECT id FROM span WHERE recording_id IN ${RECORDINGS})`;
// A run also names the volunteer if it used a walk that was theirs at the time and has been reassigned.
const RUNS = `(
  SELECT run_id FROM run_span
  WHERE span_id IN (SELECT id FROM span WHERE recording_id IN ${RECORDINGS} OR volunteer_id = ${VOLUNTEER})
)`;

function parametersOf({ recordingUids, volunteer }: ErasureScope): object {
  return { uids: JSON.stringify(recordingUids), volunteer };
}

/** Every recording made while the volunteer was in the room, or that holds a walk of theirs, even a removed one. */
export function recordingUidsOf(sql: Connection, volunteer: string): string[] {
  return sql.column(
    `SELECT uid FROM recording WHERE volunteer_id = ${VOLUNTEER}
      OR id IN (
        SELECT recording_id FROM span WHERE volunteer_id = ${VOLUNTEER} AND (
          current OR NOT EXISTS (SELECT 1 FROM span AS now WHERE now.walk_id = span.walk_id AND now.current)
        )
      )`,
    { volunteer },
  );
}

export function countErasure(sql: Connection, scope: ErasureScope): ErasureCounts {
  return sql.get<ErasureCounts>(
    `SELECT
      (SELECT count(*) FROM ${RECORDINGS}) AS recordings,
      (SELECT count(*) FROM packet WHERE recording_id IN ${RECORDINGS}) AS packets,
      (SELECT count(*) FROM span WHERE current AND id IN ${SPANS}) AS walks,
      (SELECT count(*) FROM span WHERE current AND id IN ${SPANS} AND volunteer_id <> ${VOLUNTEER}) AS walksOfOthers,
      (SELECT count(*) FROM model WHERE run_id IN ${RUNS}) AS models,
      (SELECT count(*) FROM run WHERE id IN ${RUNS}) AS runs`,
    parametersOf(scope),
  )!;
}

export function refuseIfRecording(sql: Connection, scope: ErasureScope): void {
  if (sql.get(`SELECT 1 FROM recording WHERE status = 'open' AND id IN ${RECORDINGS}`, parametersOf(scope))) {
    throw new Failure(
      'conflict',
      'One of those recordings is still being captured.',
      'Stop the capture first.',
    );
  }
}

/** Overwrites the bytes too: the connection has `secure_delete` on, and the log is then emptied. */
export function erase(sql: Connection, scope: ErasureScope): void {
  const parameters = parametersOf(scope);
  sql.write(() => {
    // An edit that also touched other people's walks stays, and its description may name the volunteer.
    sql.run(
      `UPDATE edit SET description = 'Change walks' WHERE id IN (SELECT edit_id FROM edit_span WHERE span_id IN ${SPANS})`,
      parameters,
    );
    sql.run(`DELETE FROM run WHERE id IN ${RUNS}`, parameters);
    sql.run(`DELETE FROM recording WHERE id IN ${RECORDINGS}`, parameters);
    sql.run('DELETE FROM volunteer WHERE code = :volunteer', parameters);
    sql.run('DELETE FROM edit WHERE id NOT IN (SELECT edit_id FROM edit_span)');
  });
  if (sql.column<number>('PRAGMA wal_checkpoint(TRUNCATE)')[0]) {
    throw new Failure(
      'conflict',
      'The data has left the study, but a program that is reading it still holds a copy in the journal.',
      'Close that program. The journal is emptied when the study is closed everywhere.',
    );
  }
}
