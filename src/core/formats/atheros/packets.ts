import type { DecodedPacket, OnSkip } from '../decoder.ts';
import { layoutOf, unpackCsi } from './csi-block.ts';
import { type AtherosRecord, failedChecksum, type Sender, senderOf } from './record.ts';

export const SKIPPED = {
  noCsi: 'with no CSI',
  phyError: 'with a radio error',
  badShape: 'whose CSI does not fit its header',
  failedChecksum: 'that failed the checksum',
  otherTransmitter: 'from another transmitter',
  otherTraffic: 'of background traffic',
  repeated: 'sent twice',
} as const;

export interface RecordFilter {
  /** A MAC address with colons. The driver reports every sender that it hears. */
  transmitter?: string | undefined;
  /** Those of the injector's frames. Other traffic has sound CSI, but is off the beat. */
  payloadLengths?: readonly number[] | undefined;
}

/** Keeps the records that are sound measurements, and decodes them. */
export class AtherosPackets {
  readonly #onSkip: OnSkip;
  readonly #transmitter: string | undefined;
  readonly #payloadLengths: readonly number[] | undefined;
  #previous: Sender | null = null;

  constructor(onSkip: OnSkip, { transmitter, payloadLengths }: RecordFilter = {}) {
    this.#onSkip = onSkip;
    this.#transmitter = transmitter?.toLowerCase();
    this.#payloadLengths = payloadLengths;
  }

  /** The packets of one call share one new buffer. */
  decode(records: readonly AtherosRecord[]): DecodedPacket[] {
    const pairs = new Int32Array(
      records.reduce((count, { csiLength }) => count + Math.ceil(csiLength / 2.5), 0),
    );
    const { buffer } = pairs;
    const packets: DecodedPacket[] = [];
    let to = 0;
    for (const record of records) {
      const [layout, sender] = [layoutOf(record), senderOf(record)];
      const fault = faultOf(record) ?? (layout ? this.#objection(record, sender) : SKIPPED.badShape);
      if (fault) {
        this.#onSkip(fault);
        continue;
      }
      const count = record.tx * record.rx * record.tones;
      unpackCsi(record, pairs, to);
      packets.push({
        layout: layout!,
        iq: new Int16Array(buffer, to * 4, count * 2),
        deviceUs: record.deviceUs,
        sequence: sender?.sequence ?? null,
        rssiDbm: record.rssiDbm,
        transmitter: sender?.transmitter ?? null,
      });
      to += count;
      this.#previous = sender;
    }
    return packets;
  }

  #objection({ payloadLength }: AtherosRecord, sender: Sender | null): string | undefined {
    if (this.#transmitter && sender?.transmitter !== this.#transmitter) return SKIPPED.otherTransmitter;
    if (this.#payloadLengths?.includes(payloadLength) === false) return SKIPPED.otherTraffic;
    const repeats =
      sender?.retry &&
      sender.sequence === this.#previous?.sequence &&
      sender.transmitter === this.#previous.transmitter;
    return repeats ? SKIPPED.repeated : undefined;
  }
}

function faultOf(record: AtherosRecord): string | undefined {
  if (record.csiLength === 0) return SKIPPED.noCsi;
  if (record.phyError !== 0) return SKIPPED.phyError;
  return failedChecksum(record) ? SKIPPED.failedChecksum : undefined;
}
