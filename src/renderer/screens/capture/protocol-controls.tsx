import { Check, Pause, Play, SkipForward } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CaptureState, ProtocolProgress } from '../../../contract/features/capture.ts';
import { Button } from '../../ui/button.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { type KeyBinding, Keys } from '../../ui/keys.tsx';
import { send, sendStart } from './actions.ts';

/** A presenter's clicker sends Page Down and Page Up, or the arrows, and B or a full stop to blank the screen. */
export function ProtocolControls({
  state,
  protocol,
}: {
  state: CaptureState;
  protocol: ProtocolProgress;
}): ReactElement {
  const { status, walk, alarm, outcome } = state;
  const { paused, handsFree, upcoming, done, skipped } = protocol;
  const due = upcoming.length > 0;
  const canAdvance = due && !walk && (status === 'stopped' || (status === 'running' && !alarm));
  const advance = (): void => sendStart('protocol.advance');
  const setHandsFree = (on: boolean): void => send('protocol.setHandsFree', { handsFree: on });
  const skip = (what: 'step' | 'volunteer'): void => send('protocol.skip', { what });
  const bindings: KeyBinding[] = [
    {
      keys: ['space', 'pagedown', 'right'],
      description: 'Resume, or record the next step',
      enabled: canAdvance,
      action: advance,
    },
    {
      keys: ['pageup', 'left'],
      description: 'Retake, from a clicker',
      enabled: !!outcome,
      action: () => send('capture.retake'),
    },
    {
      keys: ['p', 'b', 'period'],
      description: 'Pause',
      enabled: !paused,
      action: () => send('protocol.pause'),
    },
    { keys: ['s'], description: 'Skip this step', enabled: due, action: () => skip('step') },
    {
      keys: ['shift+s'],
      description: 'Skip the rest of this volunteer',
      enabled: due,
      action: () => skip('volunteer'),
    },
    { keys: ['h'], description: 'Hands-free on or off', action: () => setHandsFree(!handsFree) },
    {
      keys: ['enter'],
      description: 'Close a finished protocol',
      enabled: !due && !walk,
      action: () => send('protocol.end'),
    },
  ];
  return (
    <>
      <Keys title="Protocol" bindings={bindings} />
      {due ? (
        <>
          <Button variant="primary" icon={Play} shortcut="Space" disabled={!canAdvance} onClick={advance}>
            {paused ? (done + skipped > 0 ? 'Resume' : 'Begin') : 'Record'}
          </Button>
          <Button icon={Pause} shortcut="P" disabled={paused} onClick={() => send('protocol.pause')}>
            Pause
          </Button>
          <Button icon={SkipForward} shortcut="S" onClick={() => skip('step')}>
            Skip
          </Button>
          <CheckField label="Hands-free" value={handsFree} onChange={setHandsFree} />
        </>
      ) : (
        <Button
          variant="primary"
          icon={Check}
          shortcut="Enter"
          disabled={!!walk}
          onClick={() => send('protocol.end')}
        >
          Back to labelling
        </Button>
      )}
    </>
  );
}
