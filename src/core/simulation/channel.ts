import { type Layout, streamCount, valuesPerPacket } from '../csi/layout.ts';
import { range } from '../math/statistics.ts';
import { distance, type Point, pointAt, squaredDistanceToSegment } from './geometry.ts';
import { namedRandom } from './named-random.ts';
import type { Body } from './walker.ts';

const RADIANS_PER_METRE_HZ = (2 * Math.PI) / 299_792_458;
const CARRIER_HZ = 2.462e9;
const TONE_SPACING_HZ = 312_500;
const TRANSMITTER: Point = { x: 0, y: -0.6 };
const RECEIVER: Point = { x: 0, y: 0.6 };
const ANTENNA_SPACING_M = 0.09;
const REFLECTORS = 10;

/** Amplitudes are relative to the direct path's. */
const SCATTERED_AMPLITUDE = 0.1;
/** In squared body radii: further than this, a shadow is too faint to matter. */
const SHADOW_REACH = 9;

interface Link {
  from: Point;
  to: Point;
}

interface Reflection {
  at: Point;
  /** What a body standing squarely in its way takes from the response. */
  blockable: Float64Array;
}

/**
 * A room's radio channel: the direct path, fixed reflectors, and a body that shadows both and scatters a
 * path of its own. Responses are [stream][tone][real, imaginary].
 */
export class Channel {
  readonly #subcarriers: readonly number[];
  readonly #links: Link[];
  readonly #blockableDirect: Float64Array;
  readonly #reflections: Reflection[];
  readonly #still: Float64Array;
  readonly #disturbed: Float64Array;

  /** The room's name decides where its reflectors stand. */
  constructor(room: string, layout: Layout) {
    const random = namedRandom('room', room);
    const blank = (): Float64Array => new Float64Array(valuesPerPacket(layout));
    this.#subcarriers = layout.subcarriers;
    this.#links = range(streamCount(layout)).map((stream) => ({
      from: antennaOf(TRANSMITTER, Math.floor(stream / layout.rx), layout.tx),
      to: antennaOf(RECEIVER, stream % layout.rx, layout.rx),
    }));

    this.#still = blank();
    const lay = (blockable: Float64Array, stream: number, amplitude: number, lengthM: number): void => {
      this.#addPath(this.#still, stream, amplitude, lengthM);
      // Waves bend round a body, so each pair of antennas loses a different part, at a different phase.
      this.#addPath(
        blockable,
        stream,
        amplitude * random.between(0.3, 1),
        lengthM + random.between(-0.03, 0.03),
      );
    };
    this.#blockableDirect = blank();
    for (const [stream, { from, to }] of this.#links.entries()) {
      lay(this.#blockableDirect, stream, random.between(0.6, 1), distance(from, to));
    }
    this.#reflections = range(REFLECTORS).map((index) => {
      const at = pointAt((2 * Math.PI * (index + random.next())) / REFLECTORS, random.between(2.8, 4.5));
      // Later bounces, which leave and arrive the same way, make the response ripple across tones.
      const detourM = random.between(0, 30);
      const blockable = blank();
      for (const [stream, { from, to }] of this.#links.entries()) {
        lay(blockable, stream, random.between(0.12, 0.3), distance(from, at) + distance(at, to) + detourM);
      }
      return { at, blockable };
    });
    this.#disturbed = blank();
  }

  /** The result is overwritten by the next call. */
  respond(body: Body | null): Float64Array {
    if (!body) return this.#still;
    const response = this.#disturbed;
    response.set(this.#still);
    for (const { at, blockable } of this.#reflections) {
      const passed = (1 - shadowOn(TRANSMITTER, at, body)) * (1 - shadowOn(at, RECEIVER, body));
      if (passed < 1) addScaled(response, blockable, passed - 1);
    }
    const streamLength = 2 * this.#subcarriers.length;
    for (const [stream, { from, to }] of this.#links.entries()) {
      const shadow = shadowOn(from, to, body);
      if (shadow > 0)
        addScaled(response, this.#blockableDirect, -shadow, stream * streamLength, streamLength);
      const [outM, backM] = [distance(from, body), distance(body, to)];
      const size = (body.presence * body.radiusM) / 0.25;
      this.#addPath(
        response,
        stream,
        (SCATTERED_AMPLITUDE * size) / Math.max(0.6, outM * backM),
        outM + backM,
      );
    }
    return response;
  }

  #addPath(response: Float64Array, stream: number, amplitude: number, lengthM: number): void {
    const subcarriers = this.#subcarriers;
    const radiansPerHz = -RADIANS_PER_METRE_HZ * lengthM;
    let subcarrier = subcarriers[0]!;
    const phase = radiansPerHz * (CARRIER_HZ + subcarrier * TONE_SPACING_HZ);
    let re = amplitude * Math.cos(phase);
    let im = amplitude * Math.sin(phase);
    const stepRe = Math.cos(radiansPerHz * TONE_SPACING_HZ);
    const stepIm = Math.sin(radiansPerHz * TONE_SPACING_HZ);
    for (let tone = 0, at = 2 * stream * subcarriers.length; tone < subcarriers.length; tone++, at += 2) {
      for (; subcarrier < subcarriers[tone]!; subcarrier++) {
        const turnedRe = re * stepRe - im * stepIm;
        im = re * stepIm + im * stepRe;
        re = turnedRe;
      }
      response[at]! += re;
      response[at + 1]! += im;
    }
  }
}

function antennaOf(router: Point, index: number, count: number): Point {
  return { x: router.x + (index - (count - 1) / 2) * ANTENNA_SPACING_M, y: router.y };
}

function shadowOn(from: Point, to: Point, body: Body): number {
  const offset = squaredDistanceToSegment(body, from, to) / body.radiusM ** 2;
  return offset > SHADOW_REACH ? 0 : body.presence * Math.exp(-offset / 2);
}

function addScaled(
  total: Float64Array,
  part: Float64Array,
  scale: number,
  start = 0,
  length = total.length,
): void {
  for (let at = start; at < start + length; at++) total[at]! += scale * part[at]!;
}
