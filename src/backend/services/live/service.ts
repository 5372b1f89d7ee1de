import type { liveCommands } from '../../../contract/features/live.ts';
import type { Service, StudioContext } from '../../context.ts';
import type { CaptureService } from '../capture/service.ts';

export function createLiveService(
  _context: StudioContext,
  _capture: CaptureService,
): Service<typeof liveCommands> {
  return { handlers: {} };
}
