import type { Detection } from '../../../contract/features/live.ts';
import type { Store } from '../../store/store.ts';
import { addWalk, changeWalk } from '../walk-edits.ts';

/** An event is told as its walk draws to a close, when about this much more of it is still to come. */
const TAIL_SHARE = 0.25;

/** Makes an event a training walk, or relabels the one that it is, as one step to undo. */
export function confirm(store: Store, id: number, label: string): void {
  const event = store.detections.get(id);
  const { recordingId, startUs, walk } = event;
  if (walk?.label === label) return;
  const step =
    label === event.label ? `Confirm a detected walk as ${label}` : `Correct a detected walk to ${label}`;
  const note = 'Found by live detection';
  store.history.edit(step, () =>
    walk
      ? changeWalk(store, walk.id, { label })
      : addWalk(store, { recordingId, startUs, endUs: endOfWalk(store, event), label, note }),
  );
}

/** Without their tails, confirmed walks would teach each new model to tell its events earlier still. */
function endOfWalk(store: Store, event: Detection): number {
  const { recordingId, startUs, endUs } = event;
  return Math.min(
    endUs + TAIL_SHARE * (endUs - startUs),
    store.detections.nextStartUs(event) ?? Infinity,
    store.recordings.get(recordingId).durationUs,
  );
}
