import { hash } from 'node:crypto';
import type { Walk } from '../../core/walks/walk.ts';
import type { Stretch } from '../store/packets.ts';
import type { Store } from '../store/store.ts';

type Labelled = Stretch & Pick<Walk, 'room' | 'volunteer' | 'label'>;

/** Only walks of one group are compared. */
type Grouping = (walk: Labelled) => string;

/** Spares a large study from being read through for the sake of one file. */
export const BY_LABELLING: Grouping = ({ room, volunteer, label }) =>
  JSON.stringify([room, volunteer, label]).toLowerCase();

/** For a bundle, in which rooms and volunteers go under other names. */
export const ALL_TOGETHER: Grouping = () => '';

/**
 * The walks that a study held when this was made. A file that has grown since it was last imported, or an
 * export of this study, holds them again in a recording of its own.
 */
export class KnownWalks {
  readonly #store: Store;
  readonly #groupOf: Grouping;
  readonly #groups: Map<string, Walk[]>;
  /** Filled for a group when a new walk first falls in it. */
  readonly #byFirstPacket = new Map<string, Map<string, Walk[]>>();

  constructor(store: Store, groupOf: Grouping) {
    this.#store = store;
    this.#groupOf = groupOf;
    this.#groups = Map.groupBy(store.walks.list(), groupOf);
  }

  /** Whether one of them has the same I/Q as this stretch of a pending recording. */
  has(walk: Labelled): boolean {
    const group = this.#groupOf(walk);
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
