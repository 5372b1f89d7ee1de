import type { CaptureState } from '../../../contract/features/capture.ts';
import type { ModelInfo } from '../../../contract/features/learning.ts';
import { call } from '../../client.ts';
import { useAnswer } from '../../queries.ts';
import { toastError } from '../../ui/toast.tsx';
import { type Task, useTask } from '../../workers/use-task.ts';
import { useRoomWalks } from './use-room-walks.ts';

/** Past this, one more walk changes nothing, and reading them all would hold up the next cue. */
export const MOST_WALKS_RETRAINED = 2000;

export interface RoomModel {
  model: ModelInfo | null;
  training: Task<'train'>;
  /** Whether it is quick enough to be retrained after each walk. */
  keepsUp: boolean;
  train(): Promise<unknown>;
  /** As `train`, but it takes the place of the last model that was made in this way. */
  retrain(): Promise<void>;
}

/** By room and kind of walk. Models that the operator asked for are never removed. */
const retrainedRunIds = new Map<string, number>();

export function useRoomModel(state: Pick<CaptureState, 'room' | 'origin'>): RoomModel {
  const need = { room: state.room, simulated: useRoomWalks(state).simulated };
  const purpose = JSON.stringify(need);
  const model = useAnswer('models.current', need).data ?? null;
  const training = useTask('train', purpose);
  const train = (): ReturnType<typeof training.run> => training.run({ ...need, spec: model?.spec });
  return {
    model,
    training,
    train,
    keepsUp: !!model && model.spec.kind !== 'cnn' && model.trained <= MOST_WALKS_RETRAINED,
    async retrain() {
      const learnt = await train();
      if (!learnt) return;
      const outdatedId = retrainedRunIds.get(purpose);
      retrainedRunIds.set(purpose, learnt.runId);
      if (outdatedId) await call('runs.remove', { id: outdatedId }).catch(toastError);
    },
  };
}
