import type { experimentCommands } from '../../../contract/features/experiments.ts';
import type { Service, StudioContext } from '../../context.ts';
import { checkDestination } from '../../export/destination.ts';
import { REPORT_ENTRIES } from '../../report/entries.ts';
import { beginExperiment, getExperiment, listExperiments } from '../../store/experiment-runs.ts';

export function createExperimentService({ store, jobs }: StudioContext): Service<typeof experimentCommands> {
  return {
    handlers: {
      'experiments.list': () => listExperiments(store),
      'experiments.get': ({ id }) => getExperiment(store, id),
      'experiments.begin': (experiment) => beginExperiment(store, experiment),
      'report.check': (place) => checkDestination({ ...place, studyPath: store.path }, REPORT_ENTRIES),
      'report.write': ({ jobId, ...request }) => jobs.run('report', request, jobId),
    },
  };
}
