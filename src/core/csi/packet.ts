import type { Layout } from './layout.ts';

/** One CSI measurement, as a radio reported it. */
export interface Packet {
  /** Decoders reuse one object for equal layouts, so that consumers can cache by identity. */
  layout: Layout;
  /** [stream][tone][real, imaginary]. */
  iq: Int16Array;
  /** The radio's own clock, untouched: it may wrap or jump. */
  deviceUs: number | null;
  sequence: number | null;
  rssiDbm: number | null;
}

export interface TimedPacket extends Packet {
  /** Whole microseconds from the start of the recording; never decreases. */
  tUs: number;
}
