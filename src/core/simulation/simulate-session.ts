import { type Layout, PAPER_LAYOUT, valuesPerPacket } from '../csi/layout.ts';
import type { PacketSeries } from '../csi/series.ts';
import { Channel } from './channel.ts';
import { namedRandom } from './named-random.ts';
import { Receiver } from './receiver.ts';
import { movementOf } from './walker.ts';

export interface PlannedWalk {
  label: string;
  startS: number;
  /** 5 by default. The walker sets off up to a tenth of it late, and arrives up to a third of it early. */
  durationS?: number;
  volunteer?: string | null;
}

export interface Simulation {
  room: string;
  seed: number;
  layout?: Layout;
  rateHz?: number;
  /** The share of packets that never arrive; none by default. */
  loss?: number;
}

export interface SessionPlan extends Simulation {
  durationS: number;
  /** In order of time, one after another. Between them the room is still. */
  walks: readonly PlannedWalk[];
}

export const DEFAULT_WALK_S = 5;

/** A continuous capture. The same plan always gives the same packets. */
export function simulateSession(plan: SessionPlan): PacketSeries {
  const { room, seed, durationS, layout = PAPER_LAYOUT, rateHz = 20, loss = 0 } = plan;
  const random = namedRandom(
    'session',
    room,
    seed,
    ...plan.walks.flatMap((w) => [w.volunteer ?? null, w.label]),
  );
  const walks = plan.walks.map(({ label, startS, durationS = DEFAULT_WALK_S, volunteer = null }) => ({
    startS,
    bodyAt: movementOf(volunteer, label, durationS, random),
  }));
  const tUs = new Float64Array(Math.round(durationS * rateHz))
    .map((_, index) => Math.round((index * 1e6) / rateHz))
    .filter(() => random.next() >= loss);

  const channel = new Channel(room, layout);
  const receiver = new Receiver(layout, random);
  const stride = valuesPerPacket(layout);
  const iq = new Int16Array(tUs.length * stride);
  let begun = 0;
  for (const [index, timeUs] of tUs.entries()) {
    const timeS = timeUs / 1e6;
    while (begun < walks.length && walks[begun]!.startS <= timeS) begun++;
    const walk = walks[begun - 1];
    receiver.measure(channel.respond(walk ? walk.bodyAt(timeS - walk.startS) : null), iq, index * stride);
  }
  return { layout, durationUs: Math.round(durationS * 1e6), tUs, iq };
}
