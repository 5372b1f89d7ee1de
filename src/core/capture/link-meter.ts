import type { Packet } from '../csi/packet.ts';
import { sum } from '../math/statistics.ts';

export interface LinkReading {
  rateHz: number;
  /** The share of the packets asked for that did not arrive. */
  loss: number;
  rssiDbm: number | null;
}

interface Slice {
  startUs: number;
  packets: number;
  rssiCount: number;
  rssiTotal: number;
}

const WINDOW_US = 5_000_000;

/** The share of the packets due in `lengthUs` that are missing. One may fall just outside either end. */
export function lossOf(packets: number, lengthUs: number, intervalUs: number): number {
  const due = Math.floor(lengthUs / intervalUs);
  return packets + 1 >= due ? 0 : 1 - packets / due;
}

/** Rate, loss and signal strength over the last few seconds. */
export class LinkMeter {
  readonly #intervalUs: number;
  readonly #slices: Slice[] = [];

  constructor(intervalUs: number, nowUs: number) {
    this.#intervalUs = intervalUs;
    this.#beginSlice(nowUs);
  }

  count(packets: readonly Packet[]): void {
    const slice = this.#slices.at(-1)!;
    slice.packets += packets.length;
    for (const { rssiDbm } of packets) {
      if (rssiDbm === null) continue;
      slice.rssiCount++;
      slice.rssiTotal += rssiDbm;
    }
  }

  read(nowUs: number): LinkReading {
    const slices = this.#slices;
    while (slices[1] && nowUs - slices[1].startUs >= WINDOW_US) slices.shift();
    const total = (field: keyof Slice): number => sum(slices.map((slice) => slice[field]));
    const lengthUs = Math.max(1, nowUs - slices[0]!.startUs);
    const reading = {
      rateHz: (total('packets') * 1e6) / lengthUs,
      loss: lossOf(total('packets'), lengthUs, this.#intervalUs),
      rssiDbm: total('rssiCount') ? total('rssiTotal') / total('rssiCount') : null,
    };
    this.#beginSlice(nowUs);
    return reading;
  }

  #beginSlice(startUs: number): void {
    this.#slices.push({ startUs, packets: 0, rssiCount: 0, rssiTotal: 0 });
  }
}
