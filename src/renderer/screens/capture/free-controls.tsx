import { Crosshair, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import { DIRECTIONS, EMPTY } from '../../../core/walks/labels.ts';
import { capitalised } from '../../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { type KeyBinding, Keys } from '../../ui/keys.tsx';
import { labelIcon } from '../../ui/label-tag.tsx';
import { calibrate, send, sendStart } from './actions.ts';

/** Labelling with no plan: one key a walk. */
export function FreeControls({
  state,
  labels,
}: {
  state: CaptureState;
  labels: readonly string[];
}): ReactElement {
  const { status, walk, alarm } = state;
  const ready = status === 'running' && !walk && !alarm;
  const cue = (label: string): void => send('capture.cue', { label });
  const bindings: KeyBinding[] = [
    {
      keys: ['space'],
      description: 'Start capturing',
      enabled: status === 'stopped',
      action: () => sendStart('capture.start'),
    },
    { keys: DIRECTIONS, description: 'Record a walk in that direction', enabled: ready, action: cue },
    { keys: ['e'], description: 'Record an empty take', enabled: ready, action: () => cue(EMPTY) },
    {
      keys: ['c'],
      description: 'Calibrate this room',
      enabled: ready || status === 'stopped',
      action: () => calibrate(state),
    },
  ];
  return (
    <>
      <Keys title="Labelling" bindings={bindings} />
      {status === 'stopped' && (
        <>
          <Button variant="primary" icon={Play} shortcut="Space" onClick={() => sendStart('capture.start')}>
            Start capturing
          </Button>
          <Button icon={Crosshair} shortcut="C" onClick={() => calibrate(state)}>
            Calibrate this room
          </Button>
        </>
      )}
      {status !== 'stopped' &&
        labels.map((label) => (
          <Button
            key={label}
            icon={labelIcon(label)}
            shortcut={label === EMPTY ? 'E' : ''}
            disabled={!ready}
            onClick={() => cue(label)}
          >
            {capitalised(label)}
          </Button>
        ))}
    </>
  );
}
