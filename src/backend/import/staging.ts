import { sum } from '../../core/math/statistics.ts';
import type { Walk } from '../../core/walks/walk.ts';
import type { ImportContext } from './import-context.ts';
import { knownWalk } from './known-walks.ts';
import type { OtherRecording, OtherStudy } from './other-study.ts';
import { PendingRecording } from './pending-recording.ts';

/** Unseen copies of the recordings that another study has and this one lacks. */
export class Staging {
  /** Those that hold anything new, each with its copy's id. */
  readonly copies = new Map<OtherRecording, number>();
  /** Their walks that this study already has, in other recordings, each with our copy. */
  readonly repeats = new Map<Walk, Walk>();
  packets = 0;
  readonly #pending: PendingRecording[] = [];

  fill({ store, advance }: ImportContext, other: OtherStudy): void {
    const missing = other.recordings.filter(({ uid }) => store.recordings.findByUid(uid) === undefined);
    for (const [index, recording] of missing.entries()) {
      const pending = new PendingRecording(store, recording);
      this.#pending.push(pending);
      let packets = 0;
      for (const page of other.packets(recording, 0)) {
        pending.append(page);
        packets += page.length;
        advance((index + page[0]!.tUs / (recording.durationUs + 1)) / missing.length);
      }
      const recordingId = pending.flush();
      const walks = recording.lineages.flatMap(({ current }) => current ?? []);
      for (const walk of walks) {
        const known = knownWalk(store, { ...walk, recordingId });
        if (known) this.repeats.set(walk, known);
      }
      const repeats = walks.filter((walk) => this.repeats.has(walk));
      if (repeats.length === walks.length && sum(repeats.map((walk) => walk.packets)) >= packets) continue;
      this.copies.set(recording, recordingId);
      this.packets += packets;
    }
  }

  /** Drops the copies that were not finished. The first goes last, since it may have added the others' room. */
  abandon(): void {
    for (const pending of this.#pending.toReversed()) pending.abandon();
  }
}
