/** The antennas and tones of a packet. Stream `t * rx + r` joins transmit stream t to receive chain r. */
export interface Layout {
  tx: number;
  rx: number;
  /** Each tone's 802.11 subcarrier number, ascending. */
  subcarriers: readonly number[];
}

export function streamCount({ tx, rx }: Layout): number {
  return tx * rx;
}

/** The length of one packet's `iq`. */
export function valuesPerPacket(layout: Layout): number {
  return streamCount(layout) * layout.subcarriers.length * 2;
}

/** "2x2x56": tx, rx, tones. */
export function shapeOf({ tx, rx, subcarriers }: Layout): string {
  return `${tx}x${rx}x${subcarriers.length}`;
}

export function streamName({ rx }: Layout, stream: number): string {
  return `tx${Math.floor(stream / rx)}·rx${stream % rx}`;
}

/** −last … −first, then first … last. */
export function mirroredSubcarriers(first: number, last: number): number[] {
  const upper = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return [...upper.map((subcarrier) => -subcarrier).reverse(), ...upper];
}

/** Two TL-WDR4300s at 2.4 GHz and 20 MHz. */
export const PAPER_LAYOUT: Layout = { tx: 2, rx: 2, subcarriers: mirroredSubcarriers(1, 28) };
