import type { JobContext } from '../jobs/jobs.ts';

export async function runExport(_context: JobContext, _request: unknown): Promise<void> {
  throw new Error('Not built yet');
}
