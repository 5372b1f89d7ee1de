import { UNSURE, verdictOf } from '../../../core/detection/walk-event.ts';
import { csvTable } from '../../export/csv-table.ts';
import type { Store } from '../../store/store.ts';

const EVENT_COLUMNS = [
  ...['time', 'recording', 'origin', 'room', 'volunteer', 'start_s', 'end_s'],
  ...['label', 'confidence', 'guess', 'confirmed_label', 'model'],
];

/** Oldest first. */
export function eventsCsv(store: Store, recordingIds: readonly number[]): string {
  const recordings = new Map(recordingIds.map((id) => [id, store.recordings.get(id)]));
  const rows = store.detections.list(recordingIds).map((event) => {
    const { id, origin, room, volunteer, startedAt } = recordings.get(event.recordingId)!;
    return [
      new Date(Date.parse(startedAt) + event.startUs / 1000).toISOString(),
      ...[id, origin, room, volunteer, event.startUs / 1e6, event.endUs / 1e6],
      ...[
        verdictOf(event),
        Number(event.confidence.toFixed(3)),
        event.label,
        event.walk?.label ?? null,
        event.modelId,
      ],
    ];
  });
  return csvTable(EVENT_COLUMNS, rows.reverse());
}

/** Rooms and origins stay apart, so that no simulated walk is added to a real one. */
export function countsCsv(store: Store, recordingIds: readonly number[]): string {
  const recordings = recordingIds.map((id) => store.recordings.get(id));
  const groups = [...Map.groupBy(recordings, ({ origin, room }) => `${origin} ${room}`).values()];
  const rows = groups.flatMap((group) =>
    store.detections
      .counts(group.map(({ id }) => id))
      .map(({ label, events }) => [group[0]!.origin, group[0]!.room, label ?? UNSURE, events]),
  );
  return csvTable(['origin', 'room', 'label', 'events'], rows);
}
