import type { MotionFeatures } from '../../features/motion-features.ts';
import { type RidgeWeights, ridgeScores, ridgeWeights } from '../../math/ridge.ts';
import { BlockSolver } from '../../math/ridge-block.ts';
import { range } from '../../math/statistics.ts';
import { EMPTY, orderedLabels } from '../../walks/labels.ts';
import type { Example, Prediction } from '../pipeline.ts';
import { type PlacedBlock, walksByRow } from './blocks.ts';
import { calibrate, type ScoredWalk } from './calibration.ts';
import { type ByRoute, byPart, labelScores, type Routes, routesOf, targetsOf } from './routes.ts';
import { stillnessOf } from './stillness.ts';
import { type Judge, possibleScores, verdictOf } from './verdict.ts';

/** The training walks that lie in one block. */
export interface Lesson {
  examples: Example[];
  levels: number[];
  solvers: Record<keyof ByRoute, BlockSolver>;
  targets: ByRoute;
}

export interface MotionModel {
  judge: Judge;
  weights: ByRoute<RidgeWeights>;
}

export function lessonsOf(
  blocks: readonly PlacedBlock[],
  examples: readonly Example[],
  labels: readonly string[],
): Lesson[] {
  const byRow = new Map(examples.map((example) => [example.row, example]));
  const routes = routesOf(labels);
  return blocks.flatMap(({ sourceRows, walks, order, place }) => {
    const trained = range(sourceRows.length).filter((position) => byRow.has(sourceRows[position]!));
    if (trained.length === 0) return [];
    const own = trained.map((position) => byRow.get(sourceRows[position]!)!);
    const truths = own.map(({ label }) => labels.indexOf(label));
    return {
      examples: own,
      levels: trained.map((position) => walks[position]!.level),
      solvers: { order: new BlockSolver(order, trained), place: new BlockSolver(place, trained) },
      targets: targetsOf(routes, truths),
    };
  });
}

/** Each example's scores from a fit to the rest of its lesson, without its group. */
export function unseenScores({ examples, solvers, targets }: Lesson, routes: Routes): number[][] {
  const indexes = range(examples.length);
  const named = [...Map.groupBy(indexes, (index) => examples[index]!.group).values()];
  const groups = named.length > 1 ? named : indexes.map((index) => [index]);
  const scores = byPart((part) => solvers[part].scoresWithout(groups, targets[part]));
  return indexes.map((index) => labelScores(routes, scores, index));
}

export function predictWith({ judge, weights }: MotionModel, walks: readonly MotionFeatures[]): Prediction[] {
  const routes = routesOf(judge.labels);
  const scores = byPart((part) => {
    const rows = walks.map((walk) => walk[part]);
    return weights[part].map((ofRoute) => ridgeScores(ofRoute, rows));
  });
  return walks.map(({ level }, index) => verdictOf(judge, labelScores(routes, scores, index), level));
}

/** The motion model, fitted to some of the walks in `blocks`. */
export class MotionFit {
  readonly judge: Judge;
  readonly #blocks: readonly PlacedBlock[];
  readonly #lessons: Lesson[];
  #model: MotionModel | undefined;

  constructor(blocks: readonly PlacedBlock[], examples: readonly Example[]) {
    const labels = orderedLabels(examples.map(({ label }) => label));
    this.#blocks = blocks;
    this.#lessons = lessonsOf(blocks, examples, labels);
    this.judge = judgeOf(this.#lessons, labels);
  }

  /** Worked out when first asked for. */
  get model(): MotionModel {
    const lessons = this.#lessons;
    this.#model ??= {
      judge: this.judge,
      weights: byPart((part) => {
        const solvers = lessons.map((lesson) => lesson.solvers[part]);
        return lessons[0]!.targets[part].map((_, route) =>
          ridgeWeights(
            solvers,
            lessons.map(({ targets }) => targets[part][route]!),
          ),
        );
      }),
    };
    return this.#model;
  }

  predict(rows: readonly number[]): Prediction[] {
    if (this.#blocks.length === 1) return this.#predictInOnlyBlock(rows);
    const byRow = walksByRow(this.#blocks);
    return predictWith(
      this.model,
      rows.map((row) => byRow[row]!),
    );
  }

  /** A block scores its own walks from the inverse alone, which spares a fold all work on the features. */
  #predictInOnlyBlock(rows: readonly number[]): Prediction[] {
    const { solvers, targets } = this.#lessons[0]!;
    const { walks } = this.#blocks[0]!;
    const routes = routesOf(this.judge.labels);
    const scores = byPart((part) => targets[part].map((ofRoute) => solvers[part].solve(ofRoute).scores));
    return rows.map((row) => verdictOf(this.judge, labelScores(routes, scores, row), walks[row]!.level));
  }
}

export function judgeOf(lessons: readonly Lesson[], labels: string[]): Judge {
  const levelsOf = (label: string): number[] =>
    lessons.flatMap(({ examples, levels }) => levels.filter((_, i) => examples[i]!.label === label));
  const walkLevels = labels.filter((label) => label !== EMPTY).map(levelsOf);
  const gate = { labels, ...stillnessOf(levelsOf(EMPTY), walkLevels) };
  // One block holds plenty of walks for fitting two numbers.
  const sample = lessons.reduce((a, b) => (b.examples.length > a.examples.length ? b : a));
  const scored = unseenScores(sample, routesOf(labels)).flatMap((scores, index): ScoredWalk[] => {
    const [level, truth] = [sample.levels[index]!, labels.indexOf(sample.examples[index]!.label)];
    return level < gate.emptyBelow ? [] : [{ scores: possibleScores(gate, scores, level), truth }];
  });
  return { ...gate, ...calibrate(scored.filter(({ scores, truth }) => Number.isFinite(scores[truth]))) };
}
