import { z } from 'zod';
import type { Walk } from '../walks/walk.ts';

/**
 * The stretches of recordings that a model learnt from. Recordings go by their uid, which is the same in
 * a backup, after a merge, and wherever the same file is imported. It names nobody.
 */
export const footprint = z.array(
  z.object({ recording: z.string(), spansUs: z.array(z.tuple([z.number(), z.number()])) }),
);
export type Footprint = z.output<typeof footprint>;

/** By recording id. */
export type RecordingUids = ReadonlyMap<number, string>;

export function footprintOf(walks: readonly Walk[], uids: RecordingUids): Footprint {
  return [...Map.groupBy(walks, (walk) => uids.get(walk.recordingId)!)].map(([recording, members]) => ({
    recording,
    spansUs: members.map(({ startUs, endUs }) => [startUs, endUs]),
  }));
}

/** The walks that overlap the footprint, even if they have been trimmed or relabelled since. */
export function walksWithin(trainedOn: Footprint, walks: readonly Walk[], uids: RecordingUids): Walk[] {
  const spans = new Map(trainedOn.map(({ recording, spansUs }) => [recording, spansUs]));
  return walks.filter((walk) =>
    spans
      .get(uids.get(walk.recordingId)!)
      ?.some(([startUs, endUs]) => startUs < walk.endUs && walk.startUs < endUs),
  );
}
