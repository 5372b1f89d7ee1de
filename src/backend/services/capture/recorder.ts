import type { Gap } from '../../../contract/features/walks.ts';
import type { TimedPacket } from '../../../core/csi/packet.ts';
import { Failure } from '../../../core/failure.ts';
import type { Stretch } from '../../store/packets.ts';
import type { NewRecording } from '../../store/recordings.ts';
import type { Store } from '../../store/store.ts';

/** An hour of the paper's rig, or 14 s at 5,000 packets a second. */
const MAX_QUEUED_BYTES = 64e6;
/** A flush that finds the study locked gives way, so that packets are still read and the window answered. */
const LOCK_WAIT_MS = 30;
const OVERFLOW = 'The study was locked for too long';
const SILENCE = 'Nothing arrived';

/** Writes one recording: its packets in batches, and a gap wherever some are missing. */
export class Recorder {
  readonly recordingId: number;
  /** The time of the newest packet, and of the newest that has been committed. */
  newestUs = 0;
  committedUs = 0;
  readonly #store: Store;
  readonly #longestSilenceUs: number;
  #queue: TimedPacket[] = [];
  #queuedBytes = 0;
  #queuedGaps: Gap[] = [];
  /** Why no packet has been taken since the newest. */
  #interruption: string | null = null;

  constructor(store: Store, recording: NewRecording, longestSilenceUs: number) {
    this.#store = store;
    this.#longestSilenceUs = longestSilenceUs;
    this.recordingId = store.recordings.begin(recording);
  }

  get hasQueue(): boolean {
    return this.#queue.length > 0;
  }

  add(packets: readonly TimedPacket[]): void {
    for (const packet of packets) {
      if (this.#queuedBytes >= MAX_QUEUED_BYTES) {
        this.interrupt(OVERFLOW);
        return;
      }
      this.#advanceTo(packet.tUs);
      this.#queue.push(packet);
      this.#queuedBytes += packet.iq.byteLength;
    }
  }

  /** The stretch from the newest packet to the next will be a gap, however short. */
  interrupt(reason: string): void {
    this.#interruption ??= reason;
  }

  /** Commits the queue and answers with its length. If the study is locked it answers null and keeps it. */
  flush(): number | null {
    if (!this.hasQueue) return 0;
    try {
      this.#store.sql.writeUnlessBusy(LOCK_WAIT_MS, () => this.#writeQueue());
    } catch (error) {
      if (error instanceof Failure && error.code === 'conflict') return null;
      throw error;
    }
    return this.#clearQueue();
  }

  /** Commits what is left, and answers with how many packets that was. */
  finish(endUs: number): number {
    this.#advanceTo(Math.max(endUs, this.newestUs));
    this.#store.sql.write(() => {
      this.#writeQueue();
      this.#store.recordings.extend(this.recordingId, endUs);
      this.#store.recordings.finish(this.recordingId);
    });
    return this.#clearQueue();
  }

  /** Why packets are missing from a stretch, by the gaps that touch it. The last may still be open. */
  gapReasons({ startUs, endUs }: Stretch): string[] {
    const open = this.#interruption
      ? [{ startUs: this.newestUs, endUs: Infinity, reason: this.#interruption }]
      : [];
    return [...this.#store.recordings.gaps(this.recordingId), ...this.#queuedGaps, ...open]
      .filter((gap) => gap.startUs < endUs && gap.endUs > startUs)
      .map(({ reason }) => reason);
  }

  #advanceTo(tUs: number): void {
    const reason = this.#interruption ?? (tUs - this.newestUs > this.#longestSilenceUs ? SILENCE : null);
    if (reason) this.#queuedGaps.push({ startUs: Math.min(this.newestUs + 1, tUs), endUs: tUs, reason });
    this.#interruption = null;
    this.newestUs = tUs;
  }

  #writeQueue(): void {
    this.#store.packets.append(this.recordingId, this.#queue);
    for (const gap of this.#queuedGaps) this.#store.recordings.addGap(this.recordingId, gap);
  }

  #clearQueue(): number {
    const packets = this.#queue.length;
    [this.#queue, this.#queuedGaps, this.#queuedBytes] = [[], [], 0];
    this.committedUs = this.newestUs;
    return packets;
  }
}
