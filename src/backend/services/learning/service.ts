import type { learningCommands } from '../../../contract/features/learning.ts';
import type { Service, StudioContext } from '../../context.ts';

export function createLearningService(_context: StudioContext): Service<typeof learningCommands> {
  return { handlers: {} };
}
