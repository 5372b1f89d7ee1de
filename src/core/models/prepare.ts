import type { WalkSource } from '../walks/walk.ts';
import type { Job, Prepared } from './pipeline.ts';
import { type ModelSpec, pipelineFor } from './spec.ts';

export async function prepare(
  { kind, settings }: ModelSpec,
  source: WalkSource,
  job: Job,
): Promise<Prepared> {
  return (await pipelineFor(kind)).prepare(source, settings, job);
}
