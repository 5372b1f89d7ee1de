import type { TimedPacket } from '../csi/packet.ts';
import { type PacketSeries, seriesOf } from '../csi/series.ts';

const MAX_RATE_HZ = 200;
const MAX_BYTES_PER_S = 1e6;
/** A listener that was kept waiting longer than this gets only the newest. */
const MAX_BACKLOG_US = 10_000_000;

/** The packets that are shown and detected on: all of them, or at high rates an even share. */
export class LivePreview {
  #waiting: TimedPacket[] = [];
  #nextSlotUs = 0;

  add(packets: readonly TimedPacket[]): void {
    for (const packet of packets) {
      if (packet.tUs < this.#nextSlotUs) continue;
      const slotUs = 1e6 * Math.max(1 / MAX_RATE_HZ, packet.iq.byteLength / MAX_BYTES_PER_S);
      this.#nextSlotUs = (Math.floor(packet.tUs / slotUs) + 1) * slotUs;
      this.#waiting.push(packet);
    }
  }

  /** What was added since the last call, in its commonest layout and on its own clock; null if nothing was. */
  take(): PacketSeries | null {
    const newest = this.#waiting.at(-1);
    if (!newest) return null;
    const recent = this.#waiting.filter(({ tUs }) => newest.tUs - tUs < MAX_BACKLOG_US);
    this.#waiting = [];
    const groups = [...Map.groupBy(recent, ({ layout }) => layout)];
    const [layout, packets] = groups.reduce((most, group) =>
      group[1].length > most[1].length ? group : most,
    );
    return seriesOf(layout, packets, 0, newest.tUs + 1);
  }
}
