import type { CaptureState, captureCommands, Scene } from '../../../contract/features/capture.ts';
import type { Clock } from '../../clock.ts';
import type { Service, StudioContext } from '../../context.ts';
import type { Source } from '../../sources/source.ts';
import type { RigService } from '../rig/service.ts';

export interface StartOptions extends Partial<Scene> {
  /** The clock that paces the source, if it is not the studio's. */
  clock?: Clock;
}

export interface CaptureService extends Service<typeof captureCommands> {
  /** Captures from `source` in place of the rig, until it ends or is stopped. Refused while one runs. */
  startFrom(source: Source, options?: StartOptions): Promise<void>;
  stop(): Promise<void>;
  state(): CaptureState;
}

export function createCaptureService(_context: StudioContext, _rig: RigService): CaptureService {
  const state = (): CaptureState => ({
    status: 'stopped',
    origin: null,
    recordingId: null,
    walk: null,
    outcome: null,
    protocol: null,
    alarm: null,
    problem: null,
    room: 'Room 1',
    volunteer: 'V1',
    countdownS: 3,
    durationS: 5,
    retrain: true,
  });
  const pending = (): Promise<void> => Promise.reject(new Error('Not built yet'));
  return {
    state,
    startFrom: pending,
    stop: pending,
    handlers: {
      'capture.state': state,
      'capture.start': pending,
      'capture.stop': pending,
      'capture.configure': pending,
      'capture.cue': pending,
      'capture.cancel': pending,
      'capture.retake': pending,
      'protocol.begin': pending,
      'protocol.advance': pending,
      'protocol.pause': pending,
      'protocol.skip': pending,
      'protocol.restoreSkipped': pending,
      'protocol.setHandsFree': pending,
      'protocol.end': pending,
    },
  };
}
