import type { experimentCommands } from '../../../contract/features/experiments.ts';
import type { Service, StudioContext } from '../../context.ts';

export function createExperimentService(_context: StudioContext): Service<typeof experimentCommands> {
  return { handlers: {} };
}
