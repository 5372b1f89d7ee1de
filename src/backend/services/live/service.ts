import { writeFileSync } from 'node:fs';
import type { liveCommands, WanderState } from '../../../contract/features/live.ts';
import { Failure } from '../../../core/failure.ts';
import { scaledClock } from '../../clock.ts';
import type { Service, StudioContext } from '../../context.ts';
import { writeWhole } from '../../export/destination.ts';
import type { CaptureService } from '../capture/service.ts';
import { confirm } from './confirm.ts';
import { countsCsv, eventsCsv } from './log-tables.ts';
import { wander } from './wanderer.ts';

/** Detection itself runs in the window's worker. This feeds it, and keeps what it finds. */
export function createLiveService(
  { store, clock, emit, on }: StudioContext,
  capture: CaptureService,
): Service<typeof liveCommands> {
  let wanderer: WanderState = { wandering: false, lastWalked: null };
  let endWandering = (): void => {};

  function setWanderer(state: WanderState): void {
    wanderer = state;
    emit('live.wanderer', state);
  }

  function stopWandering(): void {
    endWandering();
    if (wanderer.wandering) setWanderer({ wandering: false, lastWalked: null });
  }

  function walkBy(label: string, durationS: number): void {
    if (capture.state().walk) return;
    capture.stage()?.walk(label, durationS);
    setWanderer({ wandering: true, lastWalked: label });
  }

  on('capture.state', ({ status }) => status === 'running' || stopWandering());

  return {
    close: stopWandering,
    handlers: {
      async 'live.replay'({ path, speed, ...scene }) {
        const { ReplaySource } = await import('../../sources/replay-source.ts');
        const pace = speed === 1 ? clock : scaledClock(speed);
        const source = await ReplaySource.open(path, pace);
        source.onFailure = (problem) => emit('live.replayFailed', problem);
        await capture.startFrom(source, { ...scene, clock: pace }).catch(async (error: unknown) => {
          await source.stop();
          throw error;
        });
      },
      'live.wander'({ labels }) {
        stopWandering();
        if (labels.length === 0) return;
        if (!capture.stage())
          throw new Failure('refused', 'Only a running simulated rig has a volunteer to send by.');
        endWandering = wander(clock, labels, walkBy);
        setWanderer({ wandering: true, lastWalked: null });
      },
      'live.wanderer': () => wanderer,
      'detections.add'(event) {
        store.recordings.get(event.recordingId);
        store.detections.add(event);
      },
      'detections.recordings': () => store.detections.recordingIds().map((id) => store.recordings.get(id)),
      'detections.list': ({ recordingIds, limit }) => store.detections.list(recordingIds, limit),
      'detections.counts': ({ recordingIds }) => store.detections.counts(recordingIds),
      'detections.confirm': ({ id, label }) => confirm(store, id, label),
      'detections.export'({ recordingIds, table, ...destination }) {
        const text = (table === 'events' ? eventsCsv : countsCsv)(store, recordingIds);
        return writeWhole({ ...destination, studyPath: store.path }, (draft) => writeFileSync(draft, text));
      },
    },
  };
}
