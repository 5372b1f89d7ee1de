import { argMax, range } from '../math/statistics.ts';
import { STILL_ACTIVITY } from './activity.ts';
import { GLIMPSE_US } from './glimpse.ts';
import { STAGES } from './stage-model.ts';

/** A walk that the tracker has followed. `label` indexes the stage model's labels. */
export interface Track {
  label: number;
  startUs: number;
  endUs: number;
}

/** A walk may be joined in one of its first two stages and left in one of its last two. */
const EDGE_STAGES = 2;
const CLOSING_STAGE = STAGES - EDGE_STAGES;
/** What a new walk must gain in stage scores before it is believed. */
const COST_OF_A_WALK = 0.25;
/** A walk is told once it has been closing for this many steps, so as not to wait for what follows it. */
const CLOSING_STEPS = 2;
/** How strongly stillness speaks for rest, and activity against it, beside stage scores of about 0.3. */
const REST_SLOPE = 2;
const REST_AT_THRESHOLD = 0.15;

/** The best account of the past that ends in one state. */
interface Path {
  score: number;
  /** Of the walk that it is in. */
  startUs: number;
  closingSteps: number;
  /** The last walk that it finished. */
  finished: Track | null;
}

const IMPOSSIBLE: Path = { score: -Infinity, startUs: 0, closingSteps: 0, finished: null };

/**
 * Follows walks through their stages with the Viterbi recursion. A stage may last any time, so no
 * length is assumed, and a walk ends only because its last stage gives way to rest or to a first one.
 */
export class Tracker {
  /** [label][stage], then rest. */
  #paths: Path[];
  #told: Track | null = null;
  #nowUs: number | null = null;
  readonly #rest: number;

  constructor(labelCount: number) {
    this.#rest = labelCount * STAGES;
    this.#paths = range(this.#rest + 1).map((state) =>
      state === this.#rest ? { ...IMPOSSIBLE, score: 0 } : IMPOSSIBLE,
    );
  }

  /** Whether a walk that has not been told yet seems to be under way. */
  get following(): boolean {
    const track = this.#underWay(0);
    return track !== null && this.#isNew(track);
  }

  /** Takes the glimpse that ends at `nowUs`, and answers with the walks that can now be told. */
  step(nowUs: number, stageScores: Float64Array, activity: number): Track[] {
    const turnUs = nowUs - (this.#nowUs === null ? GLIMPSE_US : GLIMPSE_US / 2);
    this.#nowUs = nowUs;
    const free = this.#bestFree(turnUs);
    const starting = { ...free, score: free.score - COST_OF_A_WALK, startUs: turnUs, closingSteps: 0 };
    const restScore =
      free.score + stageScores[this.#rest]! + REST_AT_THRESHOLD + REST_SLOPE * (STILL_ACTIVITY - activity);
    this.#paths = this.#paths.map((staying, state, paths) => {
      if (state === this.#rest) return { ...free, score: restScore };
      const stage = state % STAGES;
      const from = best([
        staying,
        stage > 0 ? paths[state - 1]! : IMPOSSIBLE,
        stage < EDGE_STAGES ? starting : IMPOSSIBLE,
      ]);
      const closingSteps = from.closingSteps + Number(stage >= CLOSING_STAGE);
      return { ...from, score: from.score + stageScores[state]!, closingSteps };
    });
    const { finished, closingSteps } = best(this.#paths);
    return this.#tell([finished, closingSteps >= CLOSING_STEPS ? this.#underWay(CLOSING_STAGE) : null]);
  }

  /** When the packets stop, a walk that is past its middle counts. */
  finish(): Track[] {
    return this.#tell([this.#underWay(STAGES / 2)]);
  }

  /** The best path that is free to rest or to start a walk. */
  #bestFree(turnUs: number): Path {
    const state = argMax(
      this.#paths.map(({ score }, state) =>
        state === this.#rest || state % STAGES >= CLOSING_STAGE ? score : -Infinity,
      ),
    );
    const path = this.#paths[state]!;
    if (state === this.#rest) return path;
    return { ...path, finished: { label: Math.floor(state / STAGES), startUs: path.startUs, endUs: turnUs } };
  }

  #underWay(fromStage: number): Track | null {
    const state = argMax(this.#paths.map(({ score }) => score));
    if (state === this.#rest || state % STAGES < fromStage) return null;
    return { label: Math.floor(state / STAGES), startUs: this.#paths[state]!.startUs, endUs: this.#nowUs! };
  }

  #tell(candidates: (Track | null)[]): Track[] {
    const tracks: Track[] = [];
    for (const track of candidates) {
      if (!track || !this.#isNew(track)) continue;
      this.#told = { ...track, startUs: Math.max(track.startUs, this.#told?.endUs ?? -Infinity) };
      tracks.push(this.#told);
    }
    return tracks;
  }

  /** The best path may change its mind about a walk that has been told, which must not tell it again. */
  #isNew(track: Track): boolean {
    return !this.#told || (track.startUs > middleOf(this.#told) && middleOf(track) > this.#told.endUs);
  }
}

function best(paths: readonly Path[]): Path {
  return paths.reduce((a, b) => (b.score > a.score ? b : a));
}

function middleOf({ startUs, endUs }: Track): number {
  return (startUs + endUs) / 2;
}
