import type { importCommands } from '../../../contract/features/imports.ts';
import type { Service, StudioContext } from '../../context.ts';

export function createImportService(_context: StudioContext): Service<typeof importCommands> {
  return { handlers: {} };
}
