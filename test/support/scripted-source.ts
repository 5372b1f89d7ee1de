import type { Clock } from '../../src/backend/clock.ts';
import type { Sink, Source } from '../../src/backend/sources/source.ts';
import type { Packet } from '../../src/core/csi/packet.ts';
import { packetsOf } from '../../src/core/csi/series.ts';
import { simulateWalk } from '../../src/core/simulation/simulate-walk.ts';

const SHORTEST_BURST_MS = 10;

/**
 * A rig with no routers and no loss, so that a test knows exactly what was sent. Each packet's `sequence`
 * counts those before it, and the radio's clock wraps within the first seconds.
 */
export class ScriptedSource implements Source {
  readonly origin = 'simulated';
  readonly description = 'Scripted';
  readonly intervalMs: number;
  sink!: Sink;
  sent = 0;
  stopped = false;
  /** Packets that fall due meanwhile are lost. */
  silent = false;
  /** Whether the volunteer walks as cued, or else what they do. */
  walksAs: string | undefined;
  readonly #clock: Clock;
  #scene = { room: 'lab', volunteer: null as string | null };
  #still = this.#simulate('empty', 5);
  #walk: { startUs: number; packets: Packet[] } | undefined;
  #startUs = 0;
  #due = 0;
  #cancel = () => {};

  readonly stage = {
    setScene: (room: string, volunteer: string | null) => {
      this.#scene = { room, volunteer };
      this.#still = this.#simulate('empty', 5);
    },
    walk: (label: string, durationS: number) => {
      this.#walk = {
        startUs: this.#clock.nowUs(),
        packets: this.#simulate(this.walksAs ?? label, durationS),
      };
    },
  };

  constructor(clock: Clock, intervalMs = 50) {
    this.#clock = clock;
    this.intervalMs = intervalMs;
  }

  async start(sink: Sink) {
    [this.sink, this.#startUs, this.#due, this.stopped] = [sink, this.#clock.nowUs(), 0, false];
    this.#send();
    return { channel: 11 };
  }

  async stop() {
    this.#cancel();
    this.stopped = true;
  }

  pullLink() {
    this.silent = true;
    this.sink.link({ state: 'down', reason: 'The cable was pulled.' });
  }

  restoreLink() {
    this.silent = false;
    this.sink.link({ state: 'up' });
  }

  #send() {
    const packets: Packet[] = [];
    for (let atUs = this.#dueUs(); atUs <= this.#clock.nowUs(); atUs = this.#dueUs()) {
      this.#due++;
      if (!this.silent) packets.push(this.#packetAt(atUs));
    }
    this.sink.packets(packets);
    this.#cancel = this.#clock.after(Math.max(SHORTEST_BURST_MS, this.intervalMs), () => this.#send());
  }

  #dueUs() {
    return this.#startUs + Math.round(this.#due * this.intervalMs * 1000);
  }

  #packetAt(atUs: number): Packet {
    const walking = this.#walk?.packets[Math.floor((atUs - this.#walk.startUs) / 50_000)];
    const { layout, iq } = walking ?? this.#still[this.#due % this.#still.length];
    const deviceUs = (2 ** 32 - 2e6 + atUs - this.#startUs) % 2 ** 32;
    return { layout, iq: iq.slice(), deviceUs, sequence: this.sent++, rssiDbm: -40 };
  }

  #simulate(label: string, durationS: number) {
    return packetsOf(simulateWalk({ ...this.#scene, label, durationS, seed: this.sent }));
  }
}
