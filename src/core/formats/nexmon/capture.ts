import { mirroredSubcarriers } from '../../csi/layout.ts';
import type { DecodedPacket, Decoder, DecoderHints, Ledger } from '../decoder.ts';
import { sharedLayout } from '../layouts.ts';
import type { Chip } from './chips.ts';
import { isPcap, PcapReader } from './pcap.ts';
import { chipAt, payloadOf, type Report, reportAt } from './report.ts';

/** By size of the FFT. The other positions are guards and DC, which hold garbage. */
const OCCUPIED_SUBCARRIERS = new Map([
  [64, mirroredSubcarriers(1, 28)],
  [128, mirroredSubcarriers(2, 58)],
  [256, mirroredSubcarriers(2, 122)],
]);

/** A packet capture of nexmon_csi. The reports of one radio frame are joined into one packet. */
export function openNexmonCapture(
  head: Uint8Array,
  ledger: Ledger,
  { chip }: DecoderHints,
): Decoder | undefined {
  return isPcap(head) ? new NexmonCapture(ledger, chip) : undefined;
}

class NexmonCapture implements Decoder {
  readonly #ledger: Ledger;
  readonly #pcap = new PcapReader();
  #chip: Chip | undefined;
  #reports: Report[] = [];
  /** Every core heard so far: a frame that lacks one must not pass for a frame of fewer antennas. */
  readonly #cores = new Set<number>();

  constructor(ledger: Ledger, chip: Chip | undefined) {
    this.#ledger = ledger;
    this.#chip = chip;
  }

  push(chunk: Uint8Array): DecodedPacket[] {
    const packets: DecodedPacket[] = [];
    for (const frame of this.#pcap.push(chunk)) {
      this.#ledger.records++;
      const payload = payloadOf(frame);
      if (payload === undefined) {
        this.#ledger.skip('of other network traffic');
        continue;
      }
      this.#chip ??= chipAt(frame, payload);
      const report = reportAt(frame, payload, this.#chip);
      if (!report) {
        this.#ledger.skip('whose CSI does not fit its header');
        continue;
      }
      this.#ledger.recordsWithCsi++;
      if (this.#reports.some((earlier) => startsNewFrame(earlier, report)))
        packets.push(...this.#closeFrame());
      this.#reports.push(report);
      this.#cores.add(report.core);
    }
    return packets;
  }

  end(): DecodedPacket[] {
    this.#ledger.leftOver({ cutOffBytes: this.#pcap.end() });
    return this.#reports.length > 0 ? this.#closeFrame() : [];
  }

  #closeFrame(): DecodedPacket[] {
    const reports = this.#reports;
    this.#reports = [];
    const streams = new Set(reports.map(({ stream }) => stream)).size;
    if (reports.length === streams * this.#cores.size) return [packetOf(reports, streams)];
    for (const _ of reports) this.#ledger.skip('of a frame that lacks some antennas');
    return [];
  }
}

function startsNewFrame(earlier: Report, report: Report): boolean {
  return (
    report.transmitter !== earlier.transmitter ||
    report.sequenceControl !== earlier.sequenceControl ||
    report.values.length !== earlier.values.length ||
    (report.core === earlier.core && report.stream === earlier.stream)
  );
}

function packetOf(reports: Report[], streams: number): DecodedPacket {
  const { timeUs, transmitter, sequenceControl, rssiDbm, values: first } = reports[0]!;
  const positions = first.length / 2;
  const subcarriers = OCCUPIED_SUBCARRIERS.get(positions)!;
  const iq = new Int16Array(reports.length * subcarriers.length * 2);
  let to = 0;
  for (const { values } of reports.toSorted((a, b) => a.stream - b.stream || a.core - b.core)) {
    for (const subcarrier of subcarriers) {
      const from = ((subcarrier + positions) % positions) * 2;
      iq[to++] = values[from]!;
      iq[to++] = values[from + 1]!;
    }
  }
  const layout = sharedLayout(streams, reports.length / streams, subcarriers);
  return { layout, iq, deviceUs: timeUs, sequence: sequenceControl >> 4, rssiDbm, transmitter };
}
