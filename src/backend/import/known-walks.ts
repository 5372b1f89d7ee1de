import { hash } from 'node:crypto';
import type { Walk } from '../../core/walks/walk.ts';
import type { Stretch } from '../store/packets.ts';
import type { Store } from '../store/store.ts';
import type { NewWalk } from '../store/walks.ts';

/**
 * The walks that a study held before an import. A file that has grown since it was last imported, or an
 * export of this study, holds them again in a recording of its own.
 */
export class KnownWalks {
  readonly #store: Store;
  readonly #groups: Map<string, Walk[]>;
  /** Filled for a group only when a new walk falls in it, so that a large study is not read through. */
  readonly #byFirstPacket = new Map<string, Map<string, Walk[]>>();

  constructor(store: Store) {
    this.#store = store;
    this.#groups = Map.groupBy(store.walks.list(), (walk) => groupOf(walk.room, walk));
  }

  /** Whether one with the same room, volunteer and label has the same I/Q. */
  has(room: string, walk: NewWalk): boolean {
    const group = groupOf(room, walk);
    const members = this.#groups.get(group);
    if (!members) return false;
    if (!this.#byFirstPacket.has(group)) {
      this.#byFirstPacket.set(
        group,
        Map.groupBy(members, (member) => this.#firstPacketOf(member)),
      );
    }
    const alike = this.#byFirstPacket.get(group)!.get(this.#firstPacketOf(walk)) ?? [];
    return alike.some((known) => this.#digestOf(known) === this.#digestOf(walk));
  }

  #firstPacketOf({ recordingId, startUs, endUs }: Stretch): string {
    return hash('sha256', this.#store.packets.sample({ recordingId, startUs, endUs }, 1)?.iq ?? '');
  }

  #digestOf({ recordingId, startUs, endUs }: Stretch): string {
    return hash('sha256', this.#store.packets.read({ recordingId, startUs, endUs })?.iq ?? '');
  }
}

function groupOf(room: string, { volunteer, label }: Pick<Walk, 'volunteer' | 'label'>): string {
  return JSON.stringify([room, volunteer, label]).toLowerCase();
}
