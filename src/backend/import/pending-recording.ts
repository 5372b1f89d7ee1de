import type { TimedPacket } from '../../core/csi/packet.ts';
import { dropUnusedNames } from '../store/imports.ts';
import type { NewRecording } from '../store/recordings.ts';
import type { Store } from '../store/store.ts';

/** Enough to spread the cost of a commit, and little enough that capture hardly waits for one. */
const BYTES_PER_TRANSACTION = 4e6;
const ROW_OVERHEAD_BYTES = 200;

/** A recording that nobody sees until it is finished. A small one touches the study only then. */
export class PendingRecording {
  readonly #store: Store;
  readonly #details: NewRecording;
  readonly #newNames: { room: string | null; volunteer: string | null };
  #id: number | undefined;
  #waiting: TimedPacket[] = [];
  #waitingBytes = 0;

  constructor(store: Store, details: NewRecording) {
    const { room, volunteer } = details;
    this.#store = store;
    this.#details = details;
    this.#newNames = {
      room: store.rooms.find(room) ? null : room,
      volunteer: volunteer === null || store.volunteers.find(volunteer) ? null : volunteer,
    };
  }

  append(packets: readonly TimedPacket[]): void {
    for (const packet of packets) {
      this.#waiting.push(packet);
      this.#waitingBytes += packet.iq.byteLength + ROW_OVERHEAD_BYTES;
    }
    if (this.#waitingBytes >= BYTES_PER_TRANSACTION) this.flush();
  }

  /** Writes what is waiting, and answers with the recording's id. */
  flush(): number {
    const { sql, recordings, packets } = this.#store;
    this.#id = sql.writeQuietly(() => {
      const id = this.#id ?? recordings.begin({ ...this.#details, pending: true });
      packets.append(id, this.#waiting);
      return id;
    });
    [this.#waiting, this.#waitingBytes] = [[], 0];
    return this.#id;
  }

  /** Leaves no trace of a recording that was not finished, and does nothing to one that was. */
  abandon(): void {
    if (this.#id === undefined) return;
    this.#store.recordings.discard(this.#id);
    dropUnusedNames(this.#store.sql, this.#newNames);
  }
}
