import type { captureCommands } from '../../../contract/features/capture.ts';
import type { Service, StudioContext } from '../../context.ts';
import type { RigService } from '../rig/service.ts';

export type CaptureService = Service<typeof captureCommands>;

export function createCaptureService(_context: StudioContext, _rig: RigService): CaptureService {
  return { handlers: {} };
}
