import type { Learnt } from '../../contract/tasks/learning/learn.ts';
import type { LearningRequest } from '../../contract/tasks/learning/runs.ts';

/** With the scores at the top level, where scripts look for them. */
export function learntJson({ spec, split, seed }: LearningRequest, learnt: Learnt): object {
  const { runId, walks, rooms, simulated, notes, details, epochs, evaluation } = learnt;
  const request = { model: spec.kind, settings: spec.settings, split, seed };
  return { ...evaluation, runId, ...request, walks, rooms, simulated, notes, details, epochs };
}
