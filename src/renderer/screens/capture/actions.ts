import type { CommandName, InputArguments } from '../../../contract/commands.ts';
import type { CaptureState } from '../../../contract/features/capture.ts';
import { DIRECTIONS } from '../../../core/walks/labels.ts';
import { call } from '../../client.ts';
import { toastError } from '../../ui/toast.tsx';

/** Sends a command whose effect comes back as the capture's state. */
export function send<Name extends CommandName>(name: Name, ...input: InputArguments<Name>): void {
  call(name, ...input).catch(toastError);
}

/** A start that fails is shown on the screen as the state's problem, so it needs no toast. */
export function sendStart(name: 'capture.start' | 'protocol.advance'): void {
  call(name).catch(async (error: unknown) => {
    if (!(await call('capture.state')).problem) toastError(error);
  });
}

/** One walk in each direction, hands-free, and then a model. */
export function calibrate({ room, volunteer, countdownS, durationS }: CaptureState): void {
  const walks = { volunteers: [volunteer ?? ''], labels: [...DIRECTIONS], repeats: 1, emptyTakes: 0 };
  call('protocol.begin', { ...walks, room, countdownS, durationS, handsFree: true, calibration: true }).then(
    () => sendStart('protocol.advance'),
    toastError,
  );
}
