import { requireLearnable } from '../../core/evaluation/selection.ts';
import { splitWalks, whyUntestable } from '../../core/evaluation/splits.ts';
import type { Job } from '../../core/models/pipeline.ts';
import { validated } from '../../core/validated.ts';
import { chooseWalks } from '../choose-walks.ts';
import type { Call } from '../commands.ts';
import type { ModelInfo } from '../features/learning.ts';
import { checks } from './learning/checks.ts';
import { type Learnt, type Plan, scoreAndKeep, trainAndKeep } from './learning/learn.ts';
import { predict } from './learning/predict.ts';
import { getLearningRun, type LearningInput, learningRequest, walksOfRun } from './learning/runs.ts';

/** Scores a kind of model, and keeps the run. */
async function evaluate(call: Call, input: LearningInput, job: Job): Promise<Learnt> {
  const plan = await unsplitPlan(call, input);
  const { split, seed } = plan.request;
  return scoreAndKeep(call, { ...plan, split: split && splitWalks(plan.walks, split, seed) }, job);
}

/** Scores where there are walks enough, then saves a model of them all in place of the last like it. */
async function train(call: Call, input: LearningInput, job: Job): Promise<Learnt & { model: ModelInfo }> {
  const plan = await unsplitPlan(call, input);
  const { split, seed } = plan.request;
  const obstacle = split && whyUntestable(plan.walks);
  if (obstacle) plan.notes.push(obstacle);
  else if (split) plan.split = splitWalks(plan.walks, split, seed);
  return trainAndKeep(call, plan, job, { supersede: true });
}

/** Does a run again on its own walks and folds, whatever has been edited or added since. */
async function rerun(call: Call, { runId }: { runId: number }, job: Job): Promise<Learnt> {
  const { kind, request, summary, result } = await getLearningRun(call, runId);
  const { walks, folds } = await walksOfRun(call, runId);
  const split = summary.score && { unseen: summary.score.unseen, folds, notes: [] };
  const plan = { request, walks, simulated: summary.simulated, notes: result.notes, split };
  return kind === 'train'
    ? trainAndKeep(call, plan, job, { supersede: false })
    : scoreAndKeep(call, plan, job);
}

async function unsplitPlan(call: Call, input: LearningInput): Promise<Plan> {
  const request = validated(learningRequest, input);
  const selection = await chooseWalks(call, request);
  requireLearnable(selection.walks);
  return { ...selection, request, split: null };
}

export const learningTasks = { evaluate, train, rerun, checks, predict };
