import type { Layout } from '../../core/csi/layout.ts';
import type { TimedPacket } from '../../core/csi/packet.ts';
import type { PacketSeries } from '../../core/csi/series.ts';
import type { OnProgress } from '../../core/progress.ts';
import type { Walk } from '../../core/walks/walk.ts';
import type { Store } from '../store/store.ts';
import { type ExportFolds, foldsOf } from './folds.ts';

export interface ExportedWalk extends Walk, ExportFolds {
  layout: Layout;
}

/** The walks of one export, with their packets on demand. */
export class Collection {
  readonly walks: readonly ExportedWalk[];
  readonly #store: Store;

  constructor(store: Store, walks: readonly Walk[], seed: number) {
    const folds = foldsOf(walks, seed);
    this.#store = store;
    this.walks = walks.map((walk) => ({
      ...walk,
      ...folds.get(walk)!,
      layout: store.layouts.get(store.packets.countByLayout(walk)[0]!.layoutId),
    }));
  }

  /** The commonest layout's walks first. */
  byLayout(): ExportedWalk[][] {
    return [...Map.groupBy(this.walks, (walk) => walk.layout).values()].sort((a, b) => b.length - a.length);
  }

  series(walk: ExportedWalk): PacketSeries {
    return this.#store.walks.read(walk.revision);
  }

  /** The packets of `series` with all that the radio said of them, a page at a time, on the walk's own clock. */
  *pages(walk: ExportedWalk): Generator<TimedPacket[]> {
    for (const page of this.#store.packets.pages(walk)) {
      yield page
        .filter((packet) => packet.layout === walk.layout)
        .map((packet) => ({ ...packet, tUs: packet.tUs - walk.startUs }));
    }
  }
}

/** Gives the function to call after each of `total` walks. It throws once the export is cancelled. */
export function walkCounter(report: OnProgress, stage: string, total: number): () => void {
  let done = 0;
  return () => report({ stage, fraction: ++done / total });
}
