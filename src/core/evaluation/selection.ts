import { Failure } from '../failure.ts';
import { orderedLabels } from '../walks/labels.ts';
import { isReal, type Walk } from '../walks/walk.ts';
import { counted } from '../words.ts';

export interface Preference {
  /** Take the simulated and replayed walks, even where there are real ones. */
  simulated?: boolean | undefined;
  /** Such as "2x2x56". The default is the commonest. */
  shape?: string | undefined;
}

export interface Selection {
  walks: Walk[];
  /** The walks are simulated or replayed, so no figure from them is a real one. */
  simulated: boolean;
  /** What was left out and why, in words for the user. */
  notes: string[];
}

const MOST_LABELS = 100;

/** The walks that may stand in one figure or model: none excluded, all real or all not, and of one shape. */
export function selectWalks(candidates: readonly Walk[], preference: Preference = {}): Selection {
  if (candidates.length === 0) {
    throw new Failure('bad-input', 'There are no walks to work with.', 'Record or import some first.');
  }
  const included = candidates.filter((walk) => walk.excluded === null);
  if (included.length === 0) {
    throw new Failure('bad-input', 'Every one of these walks is excluded.', 'Include some again in Review.');
  }
  const simulated = preference.simulated || !included.some((walk) => isReal(walk.origin));
  const alike = included.filter((walk) => isReal(walk.origin) !== simulated);
  if (alike.length === 0) throw new Failure('bad-input', 'None of these walks is simulated or replayed.');
  const walks = ofOneShape(alike, preference.shape);
  const notes = [
    leftOut(candidates.length - included.length, 'marked as excluded'),
    leftOut(included.length - alike.length, simulated ? 'from real routers' : 'simulated or replayed'),
    leftOut(alike.length - walks.length, `of another shape than ${walks[0]!.shape} (antennas and tones)`),
  ];
  return { walks, simulated, notes: notes.flat() };
}

/** Fails unless there is something to tell apart. */
export function requireLearnable(walks: readonly Walk[]): void {
  const labels = orderedLabels(walks.map((walk) => walk.label));
  if (labels.length < 2) {
    throw new Failure(
      'bad-input',
      `There are too few walks to train on: ${counted(walks.length, 'walk')}, with the one label “${labels[0]}”.`,
      'A model needs walks of at least two labels. Record or import another direction.',
    );
  }
  if (labels.length > MOST_LABELS) {
    throw new Failure(
      'limit',
      `These walks have ${labels.length} different labels, and a model can learn ${MOST_LABELS}.`,
      'If file names became labels on import, relabel the walks in Review.',
    );
  }
}

function ofOneShape(walks: readonly Walk[], shape: string | undefined): Walk[] {
  const byShape = Map.groupBy(walks, (walk) => walk.shape);
  if (shape === undefined) return [...byShape.values()].sort((a, b) => b.length - a.length)[0]!;
  const matching = byShape.get(shape);
  if (matching) return matching;
  throw new Failure(
    'bad-input',
    `None of these walks has the shape ${shape} (transmit × receive × tones). They are ${[...byShape.keys()].join(', ')}.`,
  );
}

function leftOut(count: number, reason: string): string[] {
  return count ? [`Left out: ${counted(count, 'walk')} ${reason}.`] : [];
}
