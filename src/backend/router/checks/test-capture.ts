import type { Check, PreflightReport } from '../../../contract/features/rig.ts';
import { DeviceClock } from '../../../core/csi/device-clock.ts';
import { shapeOf } from '../../../core/csi/layout.ts';
import type { Packet } from '../../../core/csi/packet.ts';
import { SKIPPED } from '../../../core/formats/atheros/packets.ts';
import { counted, listed, percent } from '../../../core/words.ts';
import type { Clock } from '../../clock.ts';
import type { PacketListener, Tally } from '../record-reader.ts';
import { pause } from '../waiting.ts';
import { checksOf, failed, passed, type Verdict, warning } from './check.ts';

const SHORTEST_MS = 3000;
const FEWEST_INTERVALS = 20;
const TOLERABLE_LOSS = 0.15;
const RUINOUS_LOSS = 0.5;
/** A share of packets above which another shape is the link's habit and not an oddity. */
const HABITUAL_SHARE = 0.1;
const LOOSE_ANTENNA_DB = 15;

/** A few seconds of packets, measured and thrown away. */
export class TestCapture implements PacketListener {
  readonly #clock: Clock;
  readonly #intervalMs: number;
  readonly #durationMs: number;
  readonly #deviceClock = new DeviceClock();
  readonly #shapes = new Map<string, number>();
  #deviceSpanUs = 0;
  #firstUs: number | undefined;
  #hostSpanUs = 0;

  constructor(clock: Clock, intervalMs: number) {
    this.#clock = clock;
    this.#intervalMs = intervalMs;
    this.#durationMs = Math.max(SHORTEST_MS, FEWEST_INTERVALS * intervalMs);
  }

  packets(packets: Packet[]): void {
    this.#firstUs ??= this.#clock.nowUs();
    this.#hostSpanUs = this.#clock.nowUs() - this.#firstUs;
    for (const { layout, deviceUs } of packets) {
      this.#shapes.set(shapeOf(layout), (this.#shapes.get(shapeOf(layout)) ?? 0) + 1);
      this.#deviceSpanUs = this.#deviceClock.elapsedUs(deviceUs!);
    }
  }

  skipped(): void {}

  /** Call it at the first packet. If packets are behind the clock, it waits as long again for them. */
  async complete(signal: AbortSignal): Promise<void> {
    await pause(this.#clock, this.#durationMs, signal);
    for (
      let tenth = 0;
      tenth < 10 && this.#deviceSpanUs < 1000 * (this.#durationMs - this.#intervalMs);
      tenth++
    ) {
      await pause(this.#clock, this.#durationMs / 10, signal);
    }
  }

  judge({ packets, skipped, chainRssiDbm }: Tally): { checks: Check[]; capture: PreflightReport['capture'] } {
    if (packets === 0) return { checks: [], capture: null };
    const spanMs = (this.#deviceSpanUs || this.#hostSpanUs) / 1000;
    const rateHz = (1000 * packets) / Math.max(this.#durationMs, spanMs + this.#intervalMs);
    const shapes = [...this.#shapes].sort(([, a], [, b]) => b - a);
    const [shape, usual] = shapes[0]!;
    const changing = usual < packets * (1 - HABITUAL_SHARE);
    const checks = checksOf({
      loss: loss(rateHz, 1000 / this.#intervalMs),
      shape: changing
        ? warning(
            `The shape keeps changing: ${listed(shapes.map(([name, count]) => `${count} of ${name}`))}. A walk uses only its commonest shape.`,
            'Rate control is changing the number of streams. Pin the rate to an MCS from 8 to 15, and keep the channel at 20 MHz.',
          )
        : passed(
            `${shape}: transmit streams × receive chains × tones. Chains are the radio’s, whatever antennas are fitted.`,
          ),
      'odd-records': oddRecords((skipped.get(SKIPPED.badShape) ?? 0) + (changing ? 0 : packets - usual)),
      antennas: antennas(chainRssiDbm),
      clock:
        this.#deviceSpanUs > 0 || packets === 1
          ? passed('Timestamps advance, so packets are spaced by the radio’s own clock.')
          : warning(
              'Every record has the same timestamp, so only arrival times can space the packets.',
              'Use the tool’s own driver, and pass its records on untouched: its sample programs decode timestamps wrongly.',
            ),
    });
    return { checks, capture: { packets, rateHz, shape, chainRssiDbm } };
  }
}

function loss(rateHz: number, askedHz: number): Verdict {
  const lost = 1 - rateHz / askedHz;
  const finding = `${rateHz.toFixed(1)} packets/s of the ${Number(askedHz.toFixed(1))} asked for`;
  if (lost < -RUINOUS_LOSS)
    return warning(`${finding}.`, 'Something else is sending, or the interval set here is not the sender’s.');
  if (lost <= TOLERABLE_LOSS) return passed(`${finding}.`);
  return (lost > RUINOUS_LOSS ? failed : warning)(
    `${finding}: ${percent(lost, 0)} are missing.`,
    'Pin the rate to MCS 8, the most robust; move the routers closer, or choose a quieter channel.',
  );
}

function oddRecords(count: number): Verdict {
  return count === 0
    ? passed('No record claimed an unexpected number of streams.')
    : warning(
        `${counted(count, 'record')} claimed an unexpected number of streams. Capture carries on past these.`,
        'A few are harmless. If there are many, pin the rate.',
      );
}

function antennas(chainRssiDbm: number[]): Verdict {
  const levels = listed(chainRssiDbm.map((dbm, chain) => `chain ${chain} at ${dbm} dBm`));
  return Math.max(...chainRssiDbm) - Math.min(...chainRssiDbm) < LOOSE_ANTENNA_DB
    ? passed(`The receiver hears ${levels}.`)
    : warning(
        `One receive chain is far weaker than another: ${levels}.`,
        'Tighten the receiver’s antennas, and clear what stands against them.',
      );
}
