import type { OnProgress } from '../../core/progress.ts';
import type { Store } from '../store/store.ts';

export interface JobContext {
  /** The thread's own connection to the study. Keep write transactions short: capture may be running. */
  store: Store;
  /** Throws a Failure once the job has been cancelled, so call it often and clean up on the way out. */
  report: OnProgress;
}

/** Work too long for the thread that captures. Each job is loaded only when it is run. */
export const jobs = {
  backup: async () => (await import('./maintenance.ts')).backUp,
  check: async () => (await import('./maintenance.ts')).check,
  advise: async () => (await import('../services/capture/advice-job.ts')).advise,
  import: async () => (await import('../import/import-job.ts')).runImport,
  survey: async () => (await import('../import/survey.ts')).runSurvey,
  export: async () => (await import('../export/export-job.ts')).runExport,
  report: async () => (await import('../report/report-job.ts')).runReport,
};

export type JobName = keyof typeof jobs;
type JobFunction<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
export type JobInput<Name extends JobName> = Parameters<JobFunction<Name>>[1];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<JobFunction<Name>>>;
