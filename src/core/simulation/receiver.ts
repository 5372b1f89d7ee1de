import type { Layout } from '../csi/layout.ts';
import { type Random, seededRandom } from '../math/random.ts';

/** In the radio's integer units, after the real walks' mean amplitude and their noise. */
const DIRECT_PATH_AMPLITUDE = 135;
const NOISE_AMPLITUDE = 19;
const GAIN_STEP = 10 ** (0.5 / 20);
const LARGEST_VALUE = 511;

/** Drawing a normal deviate for each value would cost more than all the rest; packets read from a pool. */
const NOISE_POOL_LENGTH = 2 ** 16;
let noisePool: Float32Array | undefined;

/** What a radio makes of a channel: clock offsets, gain steps, noise and 10-bit values. */
export class Receiver {
  readonly #subcarriers: readonly number[];
  readonly #random: Random;
  readonly #noise: Float32Array;
  /** One packet's gain and phase offset at each tone: [tone][real, imaginary]. */
  readonly #offsets: Float64Array;

  constructor(layout: Layout, random: Random) {
    this.#subcarriers = layout.subcarriers;
    this.#random = random;
    this.#offsets = new Float64Array(2 * layout.subcarriers.length);
    noisePool ??= drawNoise();
    this.#noise = noisePool;
  }

  /** Writes one packet into `iq`, from `start`. */
  measure(response: Float64Array, iq: Int16Array, start = 0): void {
    this.#drawOffsets();
    const offsets = this.#offsets;
    const noise = this.#noise;
    const noiseAt = Math.floor(this.#random.next() * (NOISE_POOL_LENGTH - response.length));
    for (let at = 0; at < response.length; ) {
      for (let tone = 0; tone < offsets.length; tone += 2, at += 2) {
        const re = response[at]!;
        const im = response[at + 1]!;
        iq[start + at] = tenBits(re * offsets[tone]! - im * offsets[tone + 1]! + noise[noiseAt + at]!);
        iq[start + at + 1] = tenBits(
          re * offsets[tone + 1]! + im * offsets[tone]! + noise[noiseAt + at + 1]!,
        );
      }
    }
  }

  /** The carrier's offset turns every tone alike; the sampling clock's tilts them. */
  #drawOffsets(): void {
    const random = this.#random;
    const subcarriers = this.#subcarriers;
    const gain = DIRECT_PATH_AMPLITUDE * GAIN_STEP ** Math.round(random.between(-2, 2));
    const phase = random.between(0, 2 * Math.PI);
    const tilt = random.between(-0.05, 0.05);
    const stepRe = Math.cos(tilt);
    const stepIm = Math.sin(tilt);
    let re = gain * Math.cos(phase);
    let im = gain * Math.sin(phase);
    for (let tone = 0, subcarrier = subcarriers[0]!; tone < subcarriers.length; tone++) {
      for (; subcarrier < subcarriers[tone]!; subcarrier++) {
        const turnedRe = re * stepRe - im * stepIm;
        im = re * stepIm + im * stepRe;
        re = turnedRe;
      }
      this.#offsets[2 * tone] = re;
      this.#offsets[2 * tone + 1] = im;
    }
  }
}

function tenBits(value: number): number {
  const rounded = Math.floor(value + 0.5) | 0;
  return Math.max(-LARGEST_VALUE - 1, Math.min(LARGEST_VALUE, rounded));
}

function drawNoise(): Float32Array {
  const random = seededRandom(1);
  return new Float32Array(NOISE_POOL_LENGTH).map(() => NOISE_AMPLITUDE * random.normal());
}
