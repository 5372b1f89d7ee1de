import { within } from '../progress.ts';
import type { Job, TrainingProgress } from './pipeline.ts';

/** A job for one step, which is the stretch `from` to `to` of `job`. A `stage` heads all that it reports. */
export function jobWithin(job: Job, from: number, to: number, stage?: string): Job {
  const report = within((progress: TrainingProgress) => job.report(progress), from, to);
  if (stage === undefined) return { ...job, report };
  report({ stage, fraction: 0 });
  return { ...job, report: (progress) => report({ ...progress, stage: `${stage} · ${progress.stage}` }) };
}
