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
  return [...Map.groupBy(walks, (walk) => uids.get(walk.recordingId)!)].flatMap(([recording, members]) =>
    overlapping(spans.get(recording) ?? [], members),
  );
}

/** One sweep through both in time order, since a recording can hold thousands of each. */
function overlapping(spansUs: Footprint[number]['spansUs'], walks: readonly Walk[]): Walk[] {
  const pending = spansUs.toSorted(([a], [b]) => b - a);
  let coveredToUs = Number.NEGATIVE_INFINITY;
  return walks
    .toSorted((a, b) => a.endUs - b.endUs)
    .filter(({ startUs, endUs }) => {
      while (pending.length > 0 && pending.at(-1)![0] < endUs)
        coveredToUs = Math.max(coveredToUs, pending.pop()![1]);
      return coveredToUs > startUs;
    });
}
