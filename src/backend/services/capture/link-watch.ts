import type { LinkHealth } from '../../../contract/features/capture.ts';
import { LinkMeter } from '../../../core/capture/link-meter.ts';
import type { Packet } from '../../../core/csi/packet.ts';
import { longestSilenceUs } from '../../../core/quality/judge-walk.ts';
import type { LinkState } from '../../sources/source.ts';

/** A stall of our own is no silence of the link's, so one tick counts for this much at most. */
const LONGEST_TICK_US = 100_000;
const SILENCES_BEFORE_ALARM = 3;

/** Follows whether packets are arriving, and how well. */
export class LinkWatch {
  link: LinkState = { state: 'up' };
  readonly #intervalUs: number;
  #meter: LinkMeter;
  readonly #patienceUs: number;
  readonly #skipped = new Map<string, number>();
  #skippedSinceLastPacket: string | null = null;
  #quietUs = 0;
  #tickedAtUs: number;

  constructor(intervalUs: number, nowUs: number) {
    this.#intervalUs = intervalUs;
    this.#meter = new LinkMeter(intervalUs, nowUs);
    this.#patienceUs = SILENCES_BEFORE_ALARM * longestSilenceUs(intervalUs);
    this.#tickedAtUs = nowUs;
  }

  /** Why no packets are arriving, or null if they are. */
  get fault(): string | null {
    if (this.link.state === 'down') return this.link.reason;
    if (this.#quietUs < this.#patienceUs) return null;
    return this.#skippedSinceLastPacket
      ? `Records arrive, but none can be kept: ${this.#skippedSinceLastPacket}.`
      : 'No packets are arriving.';
  }

  /** The time spent connecting is no loss. */
  restart(nowUs: number): void {
    this.#meter = new LinkMeter(this.#intervalUs, nowUs);
  }

  heard(packets: readonly Packet[]): void {
    this.#meter.count(packets);
    [this.#quietUs, this.#skippedSinceLastPacket] = [0, null];
  }

  skipped(reason: string): void {
    this.#skipped.set(reason, (this.#skipped.get(reason) ?? 0) + 1);
    this.#skippedSinceLastPacket = reason;
  }

  tick(nowUs: number): void {
    this.#quietUs += Math.min(nowUs - this.#tickedAtUs, LONGEST_TICK_US);
    this.#tickedAtUs = nowUs;
  }

  health(nowUs: number): Omit<LinkHealth, 'storedPackets'> {
    const skipped = [...this.#skipped].map(([reason, records]) => ({ reason, records }));
    return { ...this.#meter.read(nowUs), skipped: skipped.sort((a, b) => b.records - a.records) };
  }
}
