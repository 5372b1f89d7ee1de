import type { WalkChange } from '../../contract/features/walks.ts';
import { Failure } from '../../core/failure.ts';
import { sum } from '../../core/math/statistics.ts';
import { judgeWalk } from '../../core/quality/judge-walk.ts';
import { EMPTY } from '../../core/walks/labels.ts';
import type { Flag, Walk } from '../../core/walks/walk.ts';
import type { Stretch } from '../store/packets.ts';
import type { Store } from '../store/store.ts';
import type { NewWalk } from '../store/walks.ts';

/** Unless it says who walked, it is whoever was in the room. */
export function addWalk(
  store: Store,
  walk: Omit<NewWalk, 'volunteer'> & Pick<WalkChange, 'volunteer'>,
): Walk {
  refuseMisplaced(store, walk);
  const { volunteer = walkerOf(store, walk) } = walk;
  return store.walks.add({ ...walk, volunteer, flags: flagsOf(store, walk) });
}

/** An empty take belongs to nobody. */
export function walkerOf(
  store: Store,
  { recordingId, label }: { recordingId: number; label: string },
): string | null {
  return label === EMPTY ? null : store.recordings.get(recordingId).volunteer;
}

/** A verdict speaks of one stretch under one label, so it follows changes to either. */
export function changeWalk(store: Store, id: number, change: WalkChange): void {
  const before = store.walks.get(id);
  const { startUs = before.startUs, endUs = before.endUs, label = before.label } = change;
  const after = { ...before, startUs, endUs, label };
  const moved = startUs !== before.startUs || endUs !== before.endUs;
  if (moved) refuseMisplaced(store, after);
  const flags = moved
    ? flagsOf(store, after)
    : before.flags.filter((flag) => outlasts(flag, before.label, label));
  const changesKind = (before.label === EMPTY) !== (label === EMPTY);
  const walker = label === EMPTY ? null : (before.volunteer ?? walkerOf(store, after));
  const { volunteer = changesKind ? walker : before.volunteer } = change;
  store.walks.change(id, { ...change, volunteer, flags });
}

function refuseMisplaced(store: Store, { recordingId, startUs, endUs }: Stretch): void {
  if (endUs <= startUs) throw new Failure('bad-input', 'A walk must end after it starts.');
  const { durationUs } = store.recordings.get(recordingId);
  if (endUs > durationUs) {
    throw new Failure(
      'bad-input',
      `The recording ends at ${(durationUs / 1e6).toFixed(2)} s, before that walk would.`,
    );
  }
}

function outlasts({ kind }: Flag, oldLabel: string, newLabel: string): boolean {
  if (kind === 'model') return oldLabel === newLabel;
  return (kind !== 'still' && kind !== 'motion') || (oldLabel === EMPTY) === (newLabel === EMPTY);
}

function flagsOf(store: Store, { recordingId, startUs, endUs, label }: Stretch & { label: string }): Flag[] {
  const stretch = { recordingId, startUs, endUs };
  const [commonest, ...others] = store.packets.countByLayout(stretch);
  if (!commonest) return [];
  store.walks.refuseOversized(commonest);
  const series = store.packets.read(stretch, commonest.layoutId)!;
  const { intervalMs } = store.recordings.identity(recordingId).radio;
  return judgeWalk({
    label,
    series,
    packetsOfOtherShapes: sum(others.map(({ packets }) => packets)),
    // An imported file does not say what was asked for, so nothing in it counts as lost.
    intervalUs: typeof intervalMs === 'number' ? intervalMs * 1000 : series.durationUs / series.tUs.length,
    gapReasons: store.recordings
      .gaps(recordingId)
      .filter((gap) => gap.startUs < endUs && gap.endUs > startUs)
      .map((gap) => gap.reason),
    prediction: null,
  });
}
