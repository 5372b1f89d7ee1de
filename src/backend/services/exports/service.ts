import type { exportCommands } from '../../../contract/features/exports.ts';
import type { Service, StudioContext } from '../../context.ts';

export function createExportService(_context: StudioContext): Service<typeof exportCommands> {
  return { handlers: {} };
}
