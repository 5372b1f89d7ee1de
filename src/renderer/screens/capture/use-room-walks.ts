import type { CaptureState } from '../../../contract/features/capture.ts';
import type { Tally } from '../../../contract/features/walks.ts';
import { isReal } from '../../../core/walks/walk.ts';
import { useAnswer } from '../../queries.ts';

export interface RoomWalks {
  tally: Tally[];
  /** They are simulated or replayed. Such walks are never counted together with real ones. */
  simulated: boolean;
}

/** The room's walks of the kind being captured; while stopped, its real ones if it has any. */
export function useRoomWalks({ room, origin }: Pick<CaptureState, 'room' | 'origin'>): RoomWalks {
  const inRoom = (useAnswer('walks.tally').data ?? []).filter((tally) => tally.room === room);
  const simulated = origin
    ? !isReal(origin)
    : inRoom.length > 0 && !inRoom.some((tally) => isReal(tally.origin));
  return { simulated, tally: inRoom.filter((tally) => isReal(tally.origin) !== simulated) };
}
