import { totalmem } from 'node:os';
import type { Job } from '../core/models/pipeline.ts';
import { selectFastestBackend } from './native/tensorflow-backend.ts';

/** What a task is handed when it runs under Node. */
export function nodeJob(report: Job['report']): Job {
  const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return { report, memoryBudgetBytes: memoryBytes / 2, cache: new Map(), selectFastestBackend };
}
