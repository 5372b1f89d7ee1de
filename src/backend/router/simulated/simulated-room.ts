import { type Layout, shapeOf, valuesPerPacket } from '../../../core/csi/layout.ts';
import { Channel } from '../../../core/simulation/channel.ts';
import { namedRandom } from '../../../core/simulation/named-random.ts';
import { Receiver } from '../../../core/simulation/receiver.ts';
import { type Movement, movementOf } from '../../../core/simulation/walker.ts';
import type { Clock } from '../../clock.ts';
import type { Stage } from '../../sources/source.ts';

/** The room in which the simulated routers stand, with a volunteer who walks as cued. */
export class SimulatedRoom implements Stage {
  readonly #clock: Clock;
  /** Seeded by the time, so that no take repeats one from an earlier launch. */
  readonly #random = namedRandom('takes', Date.now());
  readonly #radios = new Map<string, { channel: Channel; receiver: Receiver }>();
  #room = 'lab';
  #volunteer: string | null = null;
  /** The oldest first. More than one is kept, since frames can be made a little after their time. */
  #walks: { startUs: number; bodyAt: Movement }[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  setScene(room: string, volunteer: string | null): void {
    this.#room = room;
    this.#volunteer = volunteer;
    this.#radios.clear();
  }

  walk(label: string, durationS: number): void {
    const bodyAt = movementOf(this.#volunteer, label, durationS, this.#random);
    this.#walks = [...this.#walks.slice(-8), { startUs: this.#clock.nowUs(), bodyAt }];
  }

  /** The CSI of a frame that crosses the room at this time on the clock. */
  measure(layout: Layout, timeUs: number): Int16Array {
    const shape = shapeOf(layout);
    if (!this.#radios.has(shape)) {
      this.#radios.set(shape, {
        channel: new Channel(this.#room, layout),
        receiver: new Receiver(layout, this.#random),
      });
    }
    const { channel, receiver } = this.#radios.get(shape)!;
    const walk = this.#walks.findLast(({ startUs }) => startUs <= timeUs);
    const iq = new Int16Array(valuesPerPacket(layout));
    receiver.measure(channel.respond(walk ? walk.bodyAt((timeUs - walk.startUs) / 1e6) : null), iq);
    return iq;
  }
}
