import { streamCount } from '../../../src/core/csi/layout.ts';
import type { TimedPacket } from '../../../src/core/csi/packet.ts';
import { packetsOf, sliceSeries } from '../../../src/core/csi/series.ts';
import { type Random, seededRandom } from '../../../src/core/math/random.ts';
import type { Take } from '../memory-source.ts';
import type { Session, TrueWalk } from './scoring.ts';

/** Ways to show that a detector leans neither on the joins nor on a length. */
export interface Disguise {
  /** Each walk fades into the next over this many packets, so that there is no join to see. */
  fadePackets?: number;
  /** Each walk's clock is stretched by a factor drawn from this range. */
  stretch?: [number, number];
  /** A false join at a random moment of each walk: every stream's gain and phase jump by up to this share. */
  jump?: number;
}

const LONGEST_CUT_US = 1e6;

/** The takes in shuffled order with no pause, a random 0 to 1 s cut from each end of each. */
export function backToBack(takes: Take[], seed: number, disguise: Disguise = {}): Session {
  const { fadePackets = 0, stretch = [1, 1], jump = 0 } = disguise;
  const [random, disguising] = [seededRandom(seed), seededRandom(-seed)];
  const packets: TimedPacket[] = [];
  const walks: TrueWalk[] = [];
  for (const { label, series } of random.shuffled(takes)) {
    const stepUs = series.durationUs / series.tUs.length;
    const cutUs = () => Math.round(random.between(0, LONGEST_CUT_US) / stepUs) * stepUs;
    const cut = sliceSeries(series, cutUs(), series.durationUs - cutUs());
    const factor = disguising.between(...stretch);
    const faded = packets.splice(Math.max(0, packets.length - fadePackets));
    const startUs = faded[0]?.tUs ?? walks.at(-1)?.endUs ?? 0;
    const own = packetsOf({ ...cut, tUs: cut.tUs.map((tUs) => tUs * factor) }, startUs);
    packets.push(
      ...own.map((packet, at) =>
        faded[at] ? blend(faded[at], packet, (at + 1) / (faded.length + 1)) : packet,
      ),
    );
    const joinUs = startUs + (faded.length * stepUs) / 2;
    if (walks.length) walks.at(-1)!.endUs = joinUs;
    walks.push({ label, startUs: joinUs, endUs: Math.round(startUs + cut.durationUs * factor) });
  }
  return { walks, packets: jump ? withJumps(packets, walks, jump, disguising) : packets };
}

/** Packets have random phase offsets, so each tone of `b` is first turned to lie along that of `a`. */
function blend(a: TimedPacket, b: TimedPacket, share: number): TimedPacket {
  const iq = new Int16Array(b.iq.length);
  const stride = b.layout.subcarriers.length * 2;
  for (let tone = 0; tone < stride; tone += 2) {
    let [re, im] = [0, 0];
    for (let at = tone; at < iq.length; at += stride) {
      re += a.iq[at] * b.iq[at] + a.iq[at + 1] * b.iq[at + 1];
      im += a.iq[at + 1] * b.iq[at] - a.iq[at] * b.iq[at + 1];
    }
    for (let at = tone; at < iq.length; at += stride) {
      const turned = scaled(b.iq, at, share, Math.atan2(im, re));
      iq.set(
        turned.map((value, part) => Math.round(value + (1 - share) * a.iq[at + part])),
        at,
      );
    }
  }
  return { ...b, iq };
}

function withJumps(packets: TimedPacket[], walks: TrueWalk[], size: number, random: Random): TimedPacket[] {
  const jumpsUs = walks.map(({ startUs, endUs }) => startUs + random.between(0.25, 0.75) * (endUs - startUs));
  const { layout } = packets[0];
  const draw = () =>
    Array.from({ length: streamCount(layout) }, () => [
      1 + random.between(-size, size) / 2,
      random.between(-size, size) / 2,
    ]);
  let gains = draw();
  return packets.map((packet) => {
    if (packet.tUs >= jumpsUs[0]) {
      jumpsUs.shift();
      gains = draw();
    }
    const iq = new Int16Array(packet.iq.length);
    for (let at = 0; at < iq.length; at += 2) {
      const [gain, angle] = gains[Math.floor(at / 2 / layout.subcarriers.length)];
      iq.set(scaled(packet.iq, at, gain, angle).map(Math.round), at);
    }
    return { ...packet, iq };
  });
}

function scaled(iq: Int16Array, at: number, gain: number, angle: number): number[] {
  const [cos, sin] = [gain * Math.cos(angle), gain * Math.sin(angle)];
  return [iq[at] * cos - iq[at + 1] * sin, iq[at] * sin + iq[at + 1] * cos];
}
