import { Square, Timer, Volume2, VolumeX, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import { DEFAULT_LABELS, orderedLabels } from '../../../core/walks/labels.ts';
import { useObservable } from '../../observable.ts';
import { usePushedAnswer } from '../../queries.ts';
import { linkTo } from '../../route.ts';
import { Button, IconButton, LinkButton } from '../../ui/button.tsx';
import { Loaded, Notice } from '../../ui/feedback.tsx';
import { type KeyBinding, Keys } from '../../ui/keys.tsx';
import { OriginBadge } from '../../ui/label-tag.tsx';
import { Screen } from '../../ui/layout.tsx';
import { FaultMenu } from '../rig/fault-menu.tsx';
import { send } from './actions.ts';
import styles from './capture.module.css';
import { FreeControls } from './free-controls.tsx';
import { ModelCard } from './model-card.tsx';
import { ProtocolCard } from './protocol-card.tsx';
import { ProtocolControls } from './protocol-controls.tsx';
import { SignalCard } from './signal-card.tsx';
import { setSound, soundOn } from './sounds.ts';
import { Stage } from './stage.tsx';
import { TimingDialog } from './timing-dialog.tsx';
import { useRoomWalks } from './use-room-walks.ts';
import { WalkGrid } from './walk-grid.tsx';

export function CaptureScreen(): ReactElement {
  const query = usePushedAnswer('capture.state');
  return (
    <Screen
      title="Capture"
      fill
      summary={<RigSummary origin={query.data?.origin} />}
      actions={query.data && <Actions state={query.data} />}
    >
      <Loaded query={query}>{(state) => <Desk state={state} />}</Loaded>
    </Screen>
  );
}

function RigSummary({ origin }: { origin: CaptureState['origin'] | undefined }): ReactNode {
  const kind = usePushedAnswer('rig.state').data?.settings.kind;
  if (origin === 'replayed') return <OriginBadge origin={origin} />;
  if (origin === 'captured' || (!origin && kind !== 'simulated'))
    return kind && (kind === 'udp' ? 'Listening to recvCSI2' : 'Routers over SSH');
  return (
    <>
      <OriginBadge origin="simulated" /> A simulated volunteer walks as cued.{' '}
      <a href={linkTo('rig')}>Use real routers</a>
    </>
  );
}

function Actions({ state }: { state: CaptureState }): ReactElement {
  const { status, walk, outcome, protocol, countdownS, durationS } = state;
  const sound = useObservable(soundOn);
  const [timing, setTiming] = useState(false);
  const stoppable = status === 'running' || status === 'connecting';
  const bindings: KeyBinding[] = [
    {
      keys: ['escape'],
      description: 'Cancel the walk',
      enabled: !!walk || protocol?.restingMs != null,
      action: () => send('capture.cancel'),
    },
    {
      keys: ['r'],
      description: 'Retake the last walk',
      enabled: !!outcome,
      action: () => send('capture.retake'),
    },
    {
      keys: ['shift+q'],
      description: 'Stop capturing',
      enabled: stoppable,
      action: () => send('capture.stop'),
    },
    { keys: ['m'], description: 'Sound on or off', action: () => setSound(!sound) },
  ];
  return (
    <>
      <Keys title="Capture" bindings={bindings} />
      <IconButton
        icon={sound ? Volume2 : VolumeX}
        label={sound ? 'Turn the sound off' : 'Turn the sound on'}
        onClick={() => setSound(!sound)}
      />
      {!protocol && (
        <Button icon={Timer} title="Countdown and length of a walk" onClick={() => setTiming(true)}>
          {countdownS} + {durationS} s
        </Button>
      )}
      <FaultMenu />
      {stoppable && (
        <Button icon={Square} onClick={() => send('capture.stop')}>
          Stop
        </Button>
      )}
      {timing && <TimingDialog state={state} onClose={() => setTiming(false)} />}
    </>
  );
}

function Desk({ state }: { state: CaptureState }): ReactElement {
  const { protocol, problem, alarm } = state;
  const walks = useRoomWalks(state);
  const labels = orderedLabels([...DEFAULT_LABELS, ...walks.tally.map(({ label }) => label)]);
  return (
    <>
      {problem && !alarm && (
        <Notice
          tone="danger"
          title={problem.message}
          actions={<LinkButton href={linkTo('rig')}>Check the rig</LinkButton>}
        >
          {problem.hint}
        </Notice>
      )}
      <div className={styles.desk}>
        <Stage state={state}>
          {protocol ? (
            <ProtocolControls state={state} protocol={protocol} />
          ) : (
            <FreeControls state={state} labels={labels} />
          )}
          {state.walk && (
            <Button icon={X} shortcut="Esc" onClick={() => send('capture.cancel')}>
              Cancel
            </Button>
          )}
        </Stage>
        <SignalCard state={state} />
        <div className={styles.side}>
          <WalkGrid state={state} walks={walks} labels={labels} />
          <ProtocolCard state={state} />
          <ModelCard state={state} walks={walks} />
        </div>
      </div>
    </>
  );
}
