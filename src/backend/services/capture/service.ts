import type { CaptureState, captureCommands } from '../../../contract/features/capture.ts';
import type { Service, StudioContext } from '../../context.ts';
import type { Source, Stage } from '../../sources/source.ts';
import type { RigService } from '../rig/service.ts';
import { CaptureDesk, type StartOptions } from './capture-desk.ts';
import { ProtocolGuide } from './protocol-guide.ts';

export interface CaptureService extends Service<typeof captureCommands> {
  /** Captures from `source` in place of the rig, until it ends or is stopped. Refused while one runs. */
  startFrom(source: Source, options?: StartOptions): Promise<void>;
  stop(): Promise<void>;
  state(): CaptureState;
  /** The simulated room, while a simulated rig is running. */
  stage(): Stage | null;
}

export function createCaptureService(
  context: StudioContext,
  rig: Pick<RigService, 'openSource'>,
): CaptureService {
  const { store, emit, on, log } = context;
  const state = (): CaptureState => ({ ...desk.state(), protocol: guide.progress() });
  const guarded = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      log.error(error, 'Capture could not follow a change');
    }
  };

  let publishing: 'idle' | 'due' | 'closed' = 'idle';
  /** Waits for the step in hand to finish, so that nobody is told of a state that is half changed. */
  function publish(): void {
    if (publishing !== 'idle') return;
    publishing = 'due';
    queueMicrotask(() => {
      if (publishing === 'closed') return;
      publishing = 'idle';
      guarded(() => emit('capture.state', state()));
    });
  }

  const desk: CaptureDesk = new CaptureDesk(context, {
    changed: publish,
    ended: (ending) => guarded(() => guide.walkEnded(ending)),
    stopping: () => guide.suspend(),
  });
  const guide: ProtocolGuide = new ProtocolGuide(context, desk, publish);
  // An undo can reopen a step, and a renaming changes the scene.
  on('study.changed', publish);
  const startRig = (options?: StartOptions): Promise<void> => desk.start(() => rig.openSource(), options);

  return {
    state,
    startFrom: (source, options) => desk.start(async () => source, options),
    stop: () => desk.stop(),
    stage: () => desk.stage,
    handlers: {
      'capture.state': state,
      'capture.start': startRig,
      'capture.stop': () => desk.stop(),
      'capture.configure': (change) => desk.configure(change),
      'capture.cue'({ label, countdownS, durationS }) {
        const setup = store.captureSetup.get();
        desk.cue({
          label,
          countdownS: countdownS ?? setup.countdownS,
          durationS: durationS ?? setup.durationS,
        });
      },
      'capture.cancel'() {
        guide.stopResting();
        desk.cancel();
      },
      'capture.retake'() {
        desk.retake();
        guide.stopResting();
      },
      'protocol.begin': (plan) => guide.begin(plan),
      'protocol.advance': () => guide.advance(startRig),
      'protocol.pause': () => guide.pause(),
      'protocol.skip': ({ what }) => guide.skip(what),
      'protocol.restoreSkipped': () => store.protocols.restoreSkipped(),
      'protocol.setHandsFree': ({ handsFree }) => guide.setHandsFree(handsFree),
      'protocol.end': () => guide.end(),
    },
    async close() {
      await desk.stop();
      publishing = 'closed';
    },
  };
}
