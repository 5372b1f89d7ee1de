import type { ModelNeed } from '../../../contract/features/learning.ts';
import type { Cue } from '../../../core/capture/walk-machine.ts';
import { shapeOf } from '../../../core/csi/layout.ts';
import { Failure } from '../../../core/failure.ts';
import { sum } from '../../../core/math/statistics.ts';
import { judgeWalk } from '../../../core/quality/judge-walk.ts';
import { isReal, type Walk } from '../../../core/walks/walk.ts';
import type { Stretch } from '../../store/packets.ts';
import type { Store } from '../../store/store.ts';
import { walkerOf } from '../walk-edits.ts';
import type { Adviser } from './adviser.ts';
import type { CaptureStream } from './stream.ts';

export interface Take extends Cue {
  /** The protocol's step that it fulfils. */
  stepId?: number;
  /** The walk that it is a retake of. */
  replacesId?: number;
}

/** The model that judges a recording's walks: its room's, and real or simulated as they are. */
export function modelNeedOf(store: Store, recordingId: number): ModelNeed {
  const { room, origin } = store.recordings.get(recordingId);
  return { room, simulated: !isReal(origin) };
}

/** Judges a walk whose packets are committed, and saves it with its verdict as one step to undo. */
export async function saveWalk(
  { store, stream, adviser }: { store: Store; stream: CaptureStream; adviser: Adviser },
  { label, stepId, replacesId }: Take,
  stretch: Stretch,
): Promise<Walk> {
  const [commonest, ...others] = store.packets.countByLayout(stretch);
  if (!commonest) throw new Failure('unreachable', 'No packets arrived during the walk.');
  const need = {
    ...modelNeedOf(store, stretch.recordingId),
    shape: shapeOf(store.layouts.get(commonest.layoutId)),
  };
  const prediction = adviser.predict(need, label, stretch);
  const flags = judgeWalk({
    label,
    series: store.packets.read(stretch, commonest.layoutId)!,
    packetsOfOtherShapes: sum(others.map(({ packets }) => packets)),
    intervalUs: stream.intervalUs,
    gapReasons: stream.recorder.gapReasons(stretch),
    prediction: await prediction,
  });

  return store.history.edit(`${replacesId ? 'Retake' : 'Record'} a walk labelled ${label}`, () => {
    const volunteer = walkerOf(store, { ...stretch, label });
    const walk = store.walks.add({ ...stretch, label, volunteer, flags });
    if (stepId) store.protocols.addTake(stepId, walk.id);
    for (const id of replacesId ? store.walks.ids({ ids: [replacesId], status: 'included' }) : []) {
      store.walks.change(id, { excluded: `Retaken as walk ${walk.id}` });
    }
    return walk;
  });
}
