import type { exportCommands } from '../../../contract/features/exports.ts';
import type { Service, StudioContext } from '../../context.ts';
import { previewExport } from '../../export/scope.ts';

export function createExportService({ store, jobs }: StudioContext): Service<typeof exportCommands> {
  return {
    handlers: {
      'export.preview': (scope) => previewExport(store, scope),
      'export.run': ({ jobId, ...request }) => jobs.run('export', request, jobId),
    },
  };
}
