import { type ReactElement, useState } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import { useCommand } from '../../queries.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Columns } from '../../ui/layout.tsx';

export function TimingDialog({ state, onClose }: { state: CaptureState; onClose(): void }): ReactElement {
  const [countdownS, setCountdownS] = useState<number | null>(state.countdownS);
  const [durationS, setDurationS] = useState<number | null>(state.durationS);
  const configure = useCommand('capture.configure', { showsError: true });
  const save = (): void =>
    configure.mutate({ countdownS: countdownS!, durationS: durationS! }, { onSuccess: onClose });
  return (
    <Dialog
      title="Timing"
      summary="Kept with the study. A protocol has its own."
      error={configure.error}
      action={{ label: 'Save', run: save }}
      onClose={onClose}
    >
      <Columns template="1fr 1fr" gap={12}>
        <NumberField
          label="Countdown (s)"
          required
          min={0}
          max={60}
          value={countdownS}
          onChange={setCountdownS}
        />
        <NumberField
          label="Walk (s)"
          required
          min={0.5}
          max={600}
          value={durationS}
          onChange={setDurationS}
        />
      </Columns>
    </Dialog>
  );
}
