import type { PlacedBlock } from '../models/motion/blocks.ts';
import { judgeOf, lessonsOf, unseenScores } from '../models/motion/fit.ts';
import { routesOf } from '../models/motion/routes.ts';
import { verdictOf } from '../models/motion/verdict.ts';
import type { Example } from '../models/pipeline.ts';
import { EMPTY, orderedLabels } from '../walks/labels.ts';
import type { Walk } from '../walks/walk.ts';
import { capitalised } from '../words.ts';
import { exclusion, type Finding, findingOn, ofVolunteers, relabelling, walksInWords } from './finding.ts';

/** An example, and the label that the other walks give it. */
interface Doubt extends Example {
  likely: string;
}

/** The confidence that it takes to doubt one walk, and each walk of a run. */
const SURE = { alone: 0.99, inRun: 0.8 };
/** A model that is baffled by more of the walks than this is no judge of them. */
const MOST_LAPSE = 0.25;
/** A label must have this many other walks before one can be said not to resemble them. */
const FEWEST_PEERS = 2;
const FEWEST_IN_A_RUN = 3;

/**
 * Each walk is judged by a model of all the others. A run of like mistakes vouches for itself, so each
 * group is also judged by the other groups, unless its walks are among those that `moved` with the rig.
 */
export function findMislabelled(
  walks: readonly Walk[],
  blocks: readonly PlacedBlock[],
  examples: readonly Example[],
  moved: ReadonlySet<Walk>,
): Finding[] {
  const singly = doubtsAbout(
    blocks,
    examples.map((example) => ({ ...example, group: String(example.row) })),
    SURE.alone,
  );
  const byGroup = doubtsAbout(blocks, examples, SURE.inRun).filter(({ row }) => !moved.has(walks[row]!));
  const doubts = new Map([...runsAmong(byGroup, examples), ...singly].map((doubt) => [doubt.row, doubt]));
  const alike = Map.groupBy(
    [...doubts.values()].sort((a, b) => a.row - b.row),
    ({ row, label, likely }) => JSON.stringify([walks[row]!.volunteer, walks[row]!.label, label, likely]),
  );
  return [...alike.values()].flatMap((own) => {
    const [doubted, { likely }] = [own.map(({ row }) => walks[row]!), own[0]!];
    // In a reversed block, such a walk is the one that was labelled right.
    return likely === doubted[0]!.label ? [] : findingFor(doubted, likely);
  });
}

function doubtsAbout(blocks: readonly PlacedBlock[], examples: readonly Example[], sure: number): Doubt[] {
  const labels = orderedLabels(examples.map(({ label }) => label));
  const lessons = lessonsOf(blocks, examples, labels);
  const judge = judgeOf(lessons, labels);
  if (judge.lapse > MOST_LAPSE) return [];
  return lessons.flatMap((lesson) => {
    const scores = unseenScores(lesson, routesOf(labels));
    return lesson.examples.flatMap((example, index) => {
      const { label, confidence } = verdictOf({ ...judge, lapse: 0 }, scores[index]!, lesson.levels[index]!);
      if (label === example.label || confidence < sure) return [];
      const peers = lesson.examples.filter(
        (other) => other.label === example.label && other.group !== example.group,
      );
      return peers.length < FEWEST_PEERS ? [] : { ...example, likely: label };
    });
  });
}

/** The doubts that take in most of what one group gave one label. */
function runsAmong(doubts: readonly Doubt[], examples: readonly Example[]): Doubt[] {
  const keyOf = ({ group, label }: Example): string => `${group}\n${label}`;
  const whole = Map.groupBy(examples, keyOf);
  return [...Map.groupBy(doubts, keyOf)].flatMap(([key, run]) =>
    run.length >= FEWEST_IN_A_RUN && run.length >= whole.get(key)!.length / 2 ? run : [],
  );
}

function findingFor(walks: readonly Walk[], likely: string): Finding {
  const [named, { label }, one] = [walksInWords(walks), walks[0]!, walks.length === 1];
  const evidence =
    likely === EMPTY
      ? 'nobody seems to move'
      : `${one ? 'it looks' : 'they look'} like the room’s ${likely} walks`;
  const message = `${capitalised(named)}${ofVolunteers(walks)} ${one ? 'is' : 'are'} labelled ${label}, but ${evidence}.`;
  const fixes = [
    relabelling(`Relabel ${named} as ${likely}`, walks, () => likely),
    exclusion(`Exclude ${named}`, walks, `Labelled ${label}, but looks like ${likely}`),
  ];
  // A walk with nobody in it is a spoilt take, and makes a doubtful empty one.
  if (likely === EMPTY) fixes.reverse();
  return { ...findingOn(walks, 'mislabelled', message, fixes), labels: [label, likely] };
}
