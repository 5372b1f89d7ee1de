import { shapeOf } from '../../../core/csi/layout.ts';
import { roomsOf } from '../../../core/evaluation/groups.ts';
import { type Outcome, type Scores, scoresOf } from '../../../core/evaluation/metrics.ts';
import { walksWithin } from '../../../core/models/footprint.ts';
import { loadModel, type ModelFile, requireTiming } from '../../../core/models/model-file.ts';
import type { Job } from '../../../core/models/pipeline.ts';
import { validated } from '../../../core/validated.ts';
import { orderedLabels } from '../../../core/walks/labels.ts';
import { eachSeries, type Walk, type WalkSource } from '../../../core/walks/walk.ts';
import { counted, listed } from '../../../core/words.ts';
import { chooseWalks, type WalkChoice, walkChoice } from '../../choose-walks.ts';
import type { Call } from '../../commands.ts';
import { walkSource } from '../../walk-source.ts';

export interface WalkPrediction extends Pick<Walk, 'id' | 'room' | 'volunteer' | 'label'> {
  predicted: string;
  confidence: number | null;
  /** The model learnt from this walk, so getting it right proves nothing. */
  trainedOn: boolean;
}

export interface Predicted extends Scores {
  /** The walks, or those that the model learnt from, were simulated or replayed. */
  simulated: boolean;
  notes: string[];
  predictions: WalkPrediction[];
}

const WALKS_PER_BATCH = 32;

/** Scores a saved model on a study's walks, and says what would make that score mislead. */
export async function predict(
  call: Call,
  { model, ...choice }: Omit<WalkChoice, 'shape'> & { model: ModelFile },
  job: Job,
): Promise<Predicted> {
  const shape = shapeOf(model.fit.input.layout);
  const { walks, simulated, notes } = await chooseWalks(call, { ...validated(walkChoice, choice), shape });
  requireTiming(model, walks);
  const outcomes = await predictAll(model, walkSource(call, walks), job);
  const seen = new Set(walksWithin(model.trainedOn, walks, new Map(await call('recordings.uids'))));
  return {
    ...scoresOf(outcomes),
    simulated: simulated || model.simulated,
    notes: [...notes, ...cautions(model, walks, seen.size)],
    predictions: outcomes.map(({ walk, predicted: { label: predicted, confidence } }) => {
      const { id, room, volunteer, label } = walk;
      return { id, room, volunteer, label, predicted, confidence, trainedOn: seen.has(walk) };
    }),
  };
}

async function predictAll(model: ModelFile, source: WalkSource, job: Job): Promise<Outcome[]> {
  const { walks } = source;
  const predictor = await loadModel(model, job);
  const outcomes: Outcome[] = [];
  try {
    const batch = [];
    for await (const [row, series] of eachSeries(source)) {
      if (batch.push(series) < WALKS_PER_BATCH && row < walks.length - 1) continue;
      for (const predicted of await predictor.predict(batch.splice(0))) {
        outcomes.push({ walk: walks[outcomes.length]!, predicted });
      }
      job.report({ stage: 'Predicting', fraction: outcomes.length / walks.length });
    }
    return outcomes;
  } finally {
    predictor.dispose();
  }
}

function cautions({ rooms, fit, simulated }: ModelFile, walks: readonly Walk[], seen: number): string[] {
  const known = new Set(rooms.map((room) => room.toLowerCase()));
  const elsewhere = walks.filter((walk) => !known.has(walk.room.toLowerCase()));
  const unknown = walks.filter((walk) => !fit.labels.includes(walk.label));
  return [
    seen > 0 &&
      `The model was trained on ${seen === walks.length ? 'all' : seen} of these walks, so this score flatters it. “walkwave evaluate” gives an honest one.`,
    elsewhere.length > 0 &&
      `The model belongs to ${listed(rooms)}. Expect chance on the ${counted(elsewhere.length, 'walk')} from ${listed(roomsOf(elsewhere))}.`,
    unknown.length > 0 &&
      `The model never learnt ${listed(orderedLabels(unknown.map((walk) => walk.label)))}, the label of ${counted(unknown.length, 'walk')}.`,
    simulated && 'The model learnt from simulated or replayed walks.',
  ].filter((caution) => caution !== false);
}
