import type { PacketSeries } from '../../csi/series.ts';
import { Failure } from '../../failure.ts';
import type { WalkSource } from '../../walks/walk.ts';
import { listed } from '../../words.ts';
import type { SavedFit } from '../pipeline.ts';
import { type Timing, timingOf } from '../training-input.ts';

/** The paper has 100. Many more only add noise, and features to hold. */
const MOST_TICKS = 1000;

export async function formatOf(source: WalkSource): Promise<SavedFit['input']> {
  const { walks } = source;
  if (walks.length === 0) {
    throw new Failure('bad-input', 'There are no walks to learn from.', 'Record or import some first.');
  }
  const shapes = new Set(walks.map((walk) => walk.shape));
  if (shapes.size > 1) {
    throw new Failure(
      'bad-input',
      `These walks come in different shapes: ${listed(shapes)}.`,
      'Train on the walks of one radio at a time.',
    );
  }
  const [first] = await source.read(walks.slice(0, 1));
  return { layout: first!.layout, ...timingOf(walks) };
}

export function tickCount({ rateHz, durationS }: Timing): number {
  return Math.min(Math.max(Math.round(rateHz * durationS), 1), MOST_TICKS);
}

/** For a walk seen alone: one a packet. */
export function ticksOf({ tUs }: PacketSeries): number {
  return Math.min(tUs.length, MOST_TICKS);
}
