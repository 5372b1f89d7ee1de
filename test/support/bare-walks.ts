import type { Walk } from '../../src/core/walks/walk.ts';

/** Walks with no packets behind them: real, 5 s long, and end to end in one recording unless told otherwise. */
export function bareWalks(walks: Partial<Walk>[]): Walk[] {
  return walks.map((walk, index) => ({
    id: index + 1,
    revision: index + 101,
    recordingId: 1,
    origin: 'captured',
    room: 'lab',
    volunteer: null,
    label: 'left',
    startUs: index * 5e6,
    endUs: (index + 1) * 5e6,
    shape: '2x2x56',
    packets: 100,
    excluded: null,
    note: '',
    flags: [],
    ...walk,
  }));
}
