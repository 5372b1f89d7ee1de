import { basename } from 'node:path';
import { type Problem, problemOf } from '../../contract/errors.ts';
import type { TimedPacket } from '../../core/csi/packet.ts';
import { median } from '../../core/math/statistics.ts';
import type { Clock } from '../clock.ts';
import { readCapture } from '../import/read-capture.ts';
import type { Radio } from '../store/recordings.ts';
import type { Sink, Source } from './source.ts';

/** Packets that fall due within this long of each other are sent together. */
const BURST_US = 20_000;
const USUAL_INTERVAL_US = 50_000;

/** A capture file played back at its own pace, a batch in memory at a time. */
export class ReplaySource implements Source {
  readonly origin = 'replayed';
  readonly stage = null;
  readonly description: string;
  readonly intervalMs: number;
  /** Hears why the file could not be read to its end. */
  onFailure = (_problem: Problem): void => {};
  readonly #batches: AsyncIterator<TimedPacket[]>;
  readonly #first: TimedPacket[];
  readonly #clock: Clock;
  #playing = Promise.resolve();
  #stopped = false;
  #wake = (): void => {};

  /** Reads the start of the file, so that one which is no capture is refused before anything is recorded. */
  static async open(path: string, clock: Clock): Promise<ReplaySource> {
    const batches = readCapture(path);
    return new ReplaySource(basename(path), (await batches.next()).value, batches, clock);
  }

  private constructor(
    name: string,
    first: TimedPacket[],
    batches: AsyncIterator<TimedPacket[]>,
    clock: Clock,
  ) {
    const stepsUs = first.slice(1).map(({ tUs }, before) => tUs - first[before]!.tUs);
    this.description = name;
    this.intervalMs = ((stepsUs.length && median(stepsUs)) || USUAL_INTERVAL_US) / 1000;
    this.#first = first;
    this.#batches = batches;
    this.#clock = clock;
  }

  async start(sink: Sink): Promise<Radio> {
    sink.link({ state: 'up' });
    this.#playing = this.#play(sink)
      .catch((error: unknown) => this.onFailure(problemOf(error)))
      .then(() => sink.link({ state: 'ended', reason: 'The file has ended' }));
    return {};
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#wake();
    await this.#playing;
    await this.#batches.return?.();
  }

  async #play(sink: Sink): Promise<void> {
    const originUs = this.#clock.nowUs() - this.#first[0]!.tUs;
    let batch: TimedPacket[] | undefined = this.#first;
    while (batch) {
      for (const burst of Map.groupBy(batch, ({ tUs }) => Math.floor(tUs / BURST_US)).values()) {
        await this.#waitUntil(originUs + burst.at(-1)!.tUs);
        if (this.#stopped) return;
        // Capture spaces packets by the radio's clock, which the file's own times stand in for.
        sink.packets(burst.map(({ tUs, ...packet }) => ({ ...packet, deviceUs: tUs % 2 ** 32 })));
      }
      batch = (await this.#batches.next()).value;
    }
  }

  /** Timers may fire a little early, and a packet sent early would be stamped early. */
  async #waitUntil(dueUs: number): Promise<void> {
    while (!this.#stopped && this.#clock.nowUs() < dueUs) {
      await new Promise<void>((resolve) => {
        const cancel = this.#clock.after(Math.min(1000, (dueUs - this.#clock.nowUs()) / 1000), resolve);
        this.#wake = () => {
          cancel();
          resolve();
        };
      });
    }
  }
}
