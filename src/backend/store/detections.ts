import type { Input } from '../../contract/commands.ts';
import type { Detection, DetectionCount } from '../../contract/features/live.ts';
import { Failure } from '../../core/failure.ts';
import type { Connection } from './connection.ts';

type Row = Omit<Detection, 'sure' | 'walk'> & {
  sure: number;
  walkId: number | null;
  walkLabel: string | null;
};

/** Bounds the searches by time below. No event, and no cued walk, is longer. */
const LONGEST_WALK_US = 600e6;

/** An event's walk is whichever holds its middle now, so that undo and every edit in Review show here by themselves. */
const WITH_WALKS = `
  FROM detection LEFT JOIN span ON span.id = (
    SELECT id FROM span AS held
    WHERE held.current AND held.recording_id = detection.recording_id
      AND held.start_us BETWEEN detection.start_us - ${LONGEST_WALK_US} AND (detection.start_us + detection.end_us) / 2
      AND held.end_us > (detection.start_us + detection.end_us) / 2
    ORDER BY held.start_us DESC LIMIT 1
  )`;
const SELECT = `
  SELECT detection.id, detection.recording_id AS recordingId, model_id AS modelId, detection.start_us AS startUs,
    detection.end_us AS endUs, detection.label, confidence, sure, walk_id AS walkId, span.label AS walkLabel
  ${WITH_WALKS}`;
const IN_RECORDINGS = 'detection.recording_id IN (SELECT value FROM json_each(?))';

/** The log of live detection. */
export class DetectionTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  /** The model may have been replaced while it was detecting. */
  add(event: Input<'detections.add'>): void {
    this.#sql.write(() =>
      this.#sql.run(
        `INSERT INTO detection (recording_id, model_id, start_us, end_us, label, confidence, sure)
        SELECT :recordingId, (SELECT id FROM model WHERE id = :modelId), :startUs, :endUs, :label, :confidence, :sure
        WHERE NOT EXISTS (
          SELECT 1 FROM detection WHERE recording_id = :recordingId
            AND start_us BETWEEN :middleUs - ${LONGEST_WALK_US} AND :middleUs AND end_us > :middleUs
        )`,
        { ...event, sure: Number(event.sure), middleUs: (event.startUs + event.endUs) / 2 },
      ),
    );
  }

  get(id: number): Detection {
    const row = this.#sql.get<Row>(`${SELECT} WHERE detection.id = ?`, id);
    if (!row)
      throw new Failure(
        'not-found',
        `This study has no event ${id}.`,
        'Its recording may have been deleted.',
      );
    return detectionOf(row);
  }

  /** Newest first. */
  list(recordingIds: readonly number[], limit = -1): Detection[] {
    const query = `${SELECT} WHERE ${IN_RECORDINGS} ORDER BY detection.recording_id DESC, detection.start_us DESC LIMIT ?`;
    return this.#sql.all<Row>(query, JSON.stringify(recordingIds), limit).map(detectionOf);
  }

  nextStartUs({ recordingId, startUs }: Detection): number | null {
    const query = 'SELECT min(start_us) FROM detection WHERE recording_id = ? AND start_us > ?';
    return this.#sql.column<number | null>(query, recordingId, startUs)[0] ?? null;
  }

  counts(recordingIds: readonly number[]): DetectionCount[] {
    return this.#sql.all(
      `SELECT coalesce(span.label, iif(sure, detection.label, NULL)) AS label, count(*) AS events
      ${WITH_WALKS} WHERE ${IN_RECORDINGS} GROUP BY 1 ORDER BY 1 NULLS LAST`,
      JSON.stringify(recordingIds),
    );
  }

  /** Newest first. */
  recordingIds(): number[] {
    return this.#sql.column('SELECT DISTINCT recording_id FROM detection ORDER BY recording_id DESC');
  }
}

function detectionOf({ sure, walkId, walkLabel, ...row }: Row): Detection {
  return { ...row, sure: sure === 1, walk: walkId === null ? null : { id: walkId, label: walkLabel! } };
}
