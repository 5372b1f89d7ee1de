import type { rigCommands } from '../../../contract/features/rig.ts';
import type { Service, StudioContext } from '../../context.ts';
import type { Source } from '../../sources/source.ts';

export interface RigService extends Service<typeof rigCommands> {
  /** The rig as it is now set up. Nothing connects until the source is started. */
  openSource(): Promise<Source>;
}

export function createRigService(_context: StudioContext): RigService {
  return { handlers: {}, openSource: () => Promise.reject(new Error('Not built yet')) };
}
