import { resolve } from 'node:path';
import type { ReportRequest, WrittenReport } from '../../contract/features/experiments.ts';
import { buildReport } from '../../core/report/report.ts';
import { writeEntries } from '../export/destination.ts';
import type { JobContext } from '../jobs/jobs.ts';
import { getExperiment } from '../store/experiment-runs.ts';
import { storeSource } from '../store/store-source.ts';
import { REPORT_ENTRIES, REPORT_NAMES } from './entries.ts';
import { writeReport } from './write-report.ts';

export async function runReport(
  { store, report: onProgress }: JobContext,
  { runId, path, replace }: ReportRequest,
): Promise<WrittenReport> {
  const run = getExperiment(store, runId);
  const report = await buildReport(run, storeSource(store, run.walks));
  const files = await writeEntries({ path, replace, studyPath: store.path }, REPORT_ENTRIES, (draft) =>
    writeReport(draft, report, onProgress),
  );
  const page = resolve(path, REPORT_NAMES.page);
  return { files: [page, ...files.filter((file) => file !== page)], notes: report.omissions };
}
