import type { Layout } from '../csi/layout.ts';
import type { TimedPacket } from '../csi/packet.ts';
import { type PacketSeries, seriesOf } from '../csi/series.ts';

/** Faster packets are thinned, so that memory is bounded at any rate. */
const CLOSEST_US = 4000;

/** The last stretch of a stream of one layout. */
export class RecentPackets {
  readonly #layout: Layout;
  readonly #keptUs: number;
  #packets: Pick<TimedPacket, 'tUs' | 'iq'>[] = [];

  constructor(layout: Layout, keptUs: number) {
    this.#layout = layout;
    this.#keptUs = keptUs;
  }

  get firstUs(): number | undefined {
    return this.#packets[0]?.tUs;
  }

  get lastUs(): number | undefined {
    return this.#packets.at(-1)?.tUs;
  }

  /** Answers with whether it was kept. */
  add({ tUs, iq }: TimedPacket): boolean {
    if (tUs - (this.lastUs ?? -Infinity) < CLOSEST_US) return false;
    // A copy, since a view would keep its whole batch alive.
    this.#packets.push({ tUs, iq: iq.slice() });
    while (this.firstUs! < tUs - this.#keptUs) this.#packets.shift();
    return true;
  }

  clear(): void {
    this.#packets = [];
  }

  /** It starts on a packet, so that packets sent on a beat fall on the ticks of an even grid and not between them. */
  series(fromUs: number, durationUs: number): PacketSeries {
    const first = this.#packets.findLastIndex(({ tUs }) => tUs < fromUs) + 1;
    const startUs = this.#packets[first]?.tUs ?? fromUs;
    const packets = this.#packets.slice(first).filter(({ tUs }) => tUs < startUs + durationUs);
    return seriesOf(this.#layout, packets, startUs, startUs + durationUs);
  }
}
