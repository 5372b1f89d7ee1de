import { useState } from 'react';
import type { Detection } from '../../../contract/features/live.ts';
import type { Recording } from '../../../contract/features/walks.ts';
import { useAnswer } from '../../queries.ts';

/** Older events are counted and exported, but not listed. */
export const LISTED_EVENTS = 200;

export interface EventLog {
  /** Every recording that has events, newest first. */
  recordings: Recording[];
  /** The one on show, alone or with all the others of its room and origin. */
  shown: Recording | undefined;
  wholeRoom: boolean;
  recordingIds: number[];
  show(recordingId: number, wholeRoom: boolean): void;
  /** Newest first. */
  events: Detection[];
  /** The newest, unless another has been picked since it came. */
  selected: Detection | undefined;
  select(event: Detection | undefined): void;
}

/** It turns to `liveRecordingId` whenever that changes. */
export function useEventLog(liveRecordingId: number | null): EventLog {
  const recordings = useAnswer('detections.recordings').data ?? [];
  const [scope, setScope] = useState<{ id: number; wholeRoom: boolean; during: number | null }>();
  const [picked, setPicked] = useState<{ id: number; newestId: number }>();
  const chosen = scope?.during === liveRecordingId ? scope : undefined;
  const shown = recordings.find(({ id }) => id === (chosen?.id ?? liveRecordingId ?? id));
  const wholeRoom = chosen?.wholeRoom ?? false;
  const recordingIds = recordings
    .filter(
      (other) =>
        other === shown || (wholeRoom && other.room === shown?.room && other.origin === shown.origin),
    )
    .map(({ id }) => id);
  const events =
    useAnswer('detections.list', { recordingIds, limit: LISTED_EVENTS }, { keepLast: true }).data ?? [];
  const [newest] = events;
  return {
    recordings,
    shown,
    wholeRoom,
    recordingIds,
    show: (id, all) => setScope({ id, wholeRoom: all, during: liveRecordingId }),
    events,
    selected: (picked?.newestId === newest?.id && events.find(({ id }) => id === picked?.id)) || newest,
    select: (event) => event && setPicked({ id: event.id, newestId: newest!.id }),
  };
}

/** The time of day for a rig, and the position in the file for a replay. */
export function eventTime({ recordingId, startUs }: Detection, recordings: readonly Recording[]): string {
  const recording = recordings.find(({ id }) => id === recordingId);
  if (!recording || recording.origin === 'replayed') return `${(startUs / 1e6).toFixed(1)} s`;
  return new Date(Date.parse(recording.startedAt) + startUs / 1000).toLocaleTimeString([], {
    hourCycle: 'h23',
  });
}
