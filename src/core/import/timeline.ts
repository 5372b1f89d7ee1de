import { DeviceClock } from '../csi/device-clock.ts';
import type { Layout } from '../csi/layout.ts';
import type { TimedPacket } from '../csi/packet.ts';
import type { DecodedPacket, Ledger } from '../formats/decoder.ts';
import { counted } from '../words.ts';

/** The paper's, which its files do not record. */
export const DEFAULT_RATE_HZ = 20;

const MAX_TRANSMITTERS = 1000;

export interface TimelineOptions {
  /** By default, the commonest among the first packets. */
  transmitter?: string | undefined;
  /** For a file with no clock. */
  rateHz?: number | undefined;
  /** Each packet's time, where something other than the file gives it. */
  timesUs?: readonly number[] | undefined;
}

/** Keeps the packets of one transmitter, since each has a channel of its own, and gives each its time. */
export class Timeline {
  packets = 0;
  /** Packets heard from each, kept or not. */
  readonly transmitters = new Map<string, number>();
  transmitter: string | undefined;
  /** Packets kept of each. */
  readonly layouts = new Map<Layout, number>();
  /** Known once there are packets. */
  hasClock = false;
  readonly stepUs: number;
  readonly #timesUs: readonly number[] | undefined;
  readonly #ledger: Ledger;
  readonly #clock = new DeviceClock();
  #lastUs = 0;

  constructor(ledger: Ledger, { transmitter, rateHz = DEFAULT_RATE_HZ, timesUs }: TimelineOptions) {
    this.#ledger = ledger;
    this.transmitter = transmitter;
    this.stepUs = Math.round(1e6 / rateHz);
    this.#timesUs = timesUs;
  }

  place(decoded: readonly DecodedPacket[]): TimedPacket[] {
    const kept = this.#ofOneTransmitter(decoded);
    if (this.packets === 0 && kept.length > 0) this.#judgeClock(kept);
    return kept.map(({ layout, iq, deviceUs, sequence, rssiDbm }) => {
      const evenUs = this.#timesUs?.[this.packets] ?? this.packets * this.stepUs;
      this.#lastUs = this.hasClock ? this.#clock.elapsedUs(deviceUs!) : evenUs;
      this.packets++;
      this.layouts.set(layout, (this.layouts.get(layout) ?? 0) + 1);
      return { layout, iq, deviceUs, sequence, rssiDbm, tUs: this.#lastUs };
    });
  }

  /** To one average step past the last packet. */
  durationUs(): number {
    const stepUs = this.#lastUs > 0 ? this.#lastUs / (this.packets - 1) : this.stepUs;
    return this.#lastUs + Math.ceil(stepUs);
  }

  commonestTransmitter(): string | undefined {
    return [...this.transmitters].sort(([, a], [, b]) => b - a)[0]?.[0];
  }

  end(): void {
    const { jumps } = this.#clock;
    if (jumps > 0)
      this.#ledger.remark(`The radio’s clock jumps ${counted(jumps, 'time')}; the gaps were closed.`);
    if (this.layouts.size > 1) {
      this.#ledger.remark(`Its packets have ${this.layouts.size} shapes. A walk uses only its commonest.`);
    }
    if (this.transmitters.size > 1 && this.packets > 0) {
      this.#ledger.remark(`Of ${this.transmitters.size} transmitters, ${this.transmitter} was kept.`);
    }
  }

  #ofOneTransmitter(decoded: readonly DecodedPacket[]): readonly DecodedPacket[] {
    for (const { transmitter } of decoded) {
      if (transmitter === null) continue;
      const heard = this.transmitters.get(transmitter) ?? 0;
      if (heard > 0 || this.transmitters.size < MAX_TRANSMITTERS)
        this.transmitters.set(transmitter, heard + 1);
    }
    this.transmitter ??= this.commonestTransmitter();
    return decoded.filter(({ transmitter }) => {
      const kept = transmitter === null || transmitter === this.transmitter;
      if (!kept) this.#ledger.skip('from another transmitter');
      return kept;
    });
  }

  #judgeClock(first: readonly DecodedPacket[]): void {
    const { deviceUs } = first[0]!;
    const stuck = first.length > 2 && first.every((packet) => packet.deviceUs === deviceUs);
    this.hasClock = deviceUs !== null && !stuck;
    if (deviceUs !== null && stuck) {
      this.#ledger.remark(
        `The radio’s clock stands still, so packets were put ${this.stepUs / 1000} ms apart.`,
      );
    }
  }
}
