import type { importCommands } from '../../../contract/features/imports.ts';
import type { Service, StudioContext } from '../../context.ts';

export function createImportService({ jobs }: StudioContext): Service<typeof importCommands> {
  return {
    handlers: {
      'imports.survey': ({ paths, jobId }) => jobs.run('survey', paths, jobId),
      'imports.run': (request) => jobs.run('import', request, request.jobId),
    },
  };
}
