import { BrainCircuit, Play, Radar, Square } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import type { ModelInfo } from '../../../contract/features/learning.ts';
import { canDetect } from '../../../core/detection/detection-model.ts';
import { modelWarnings } from '../../../core/detection/model-warnings.ts';
import type { Origin } from '../../../core/walks/walk.ts';
import { useAnswer, useCommand, usePushedAnswer } from '../../queries.ts';
import { linkTo } from '../../route.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Badge, EmptyState, ErrorNotice, Loaded, Notice } from '../../ui/feedback.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Keys } from '../../ui/keys.tsx';
import { OriginBadge } from '../../ui/label-tag.tsx';
import { Card, Screen } from '../../ui/layout.tsx';
import { ConfirmBar } from './confirm-bar.tsx';
import { type RunState, TRACE_US } from './detection-run.ts';
import styles from './live.module.css';
import { LogCard } from './log-card.tsx';
import { MotionTrace } from './motion-trace.tsx';
import { SetupBar } from './setup-bar.tsx';
import { useDetection } from './use-detection.ts';
import { eventTime, useEventLog } from './use-event-log.ts';
import { Verdict } from './verdict.tsx';

const SUMMARY = 'Finds each walk with no cue, and says which way it went';

const WAITING: Record<RunState['phase'], string> = {
  preparing: 'Preparing the model…',
  connecting: 'Connecting…',
  detecting: 'Watching for walks',
  ended: 'Start, then walk past the routers or replay a capture',
};

export function LiveScreen(): ReactElement {
  const models = useAnswer('models.list');
  const capture = usePushedAnswer('capture.state');
  const able = models.data?.filter(({ spec }) => canDetect(spec.kind)) ?? [];
  if (able.length > 0 && capture.data) return <Detecting models={able} capture={capture.data} />;
  return (
    <Screen title="Live" summary={SUMMARY}>
      <Loaded query={capture}>
        {() => <Loaded query={models}>{(all) => <NoModel others={all.length > 0} />}</Loaded>}
      </Loaded>
    </Screen>
  );
}

function NoModel({ others }: { others: boolean }): ReactElement {
  const train = (
    <LinkButton variant="primary" icon={BrainCircuit} href={linkTo('models')}>
      Train a model
    </LinkButton>
  );
  return (
    <EmptyState icon={Radar} title="Live detection needs a motion model" actions={train}>
      {others
        ? 'The paper’s classifiers need a walk to start on cue. Train a motion model on the same walks.'
        : 'Record or import a few walks in each direction, then train a model for the room.'}
    </EmptyState>
  );
}

function Detecting({ models, capture }: { models: ModelInfo[]; capture: CaptureState }): ReactElement {
  const detection = useDetection(models, capture);
  const { setup, model, run, active, toggle } = detection;
  const log = useEventLog(active ? (run.recordingId ?? 0) : null);
  const rigKind = usePushedAnswer('rig.state').data?.settings.kind;
  const rigOrigin: Origin | undefined = rigKind && (rigKind === 'simulated' ? 'simulated' : 'captured');
  const origin = setup.source === 'file' ? 'replayed' : rigOrigin;
  const following = run.phase === 'detecting' && run.readings.at(-1)?.following === true;
  const trouble = run.obstacle ?? (capture.alarm && { message: capture.alarm, hint: undefined });
  const actions = (
    <>
      {origin && <OriginBadge origin={origin} />}
      <Button
        variant={active ? 'plain' : 'primary'}
        icon={active ? Square : Play}
        shortcut="S"
        onClick={toggle}
      >
        {active ? 'Stop' : 'Start'}
      </Button>
    </>
  );
  const status = run.phase === 'detecting' && (
    <Badge tone={following ? 'accent' : 'good'}>{following ? 'Somebody is walking' : 'Watching'}</Badge>
  );
  return (
    <Screen title="Live" summary={SUMMARY} actions={actions} fill>
      <Keys
        title="Live"
        bindings={[{ keys: ['s'], description: 'Start or stop detecting', action: toggle }]}
      />
      <SetupBar detection={detection} models={models} capture={capture} />
      <ErrorNotice error={run.error} />
      {trouble && (
        <Notice tone="danger" title={trouble.message}>
          {trouble.hint}
        </Notice>
      )}
      {modelWarnings(model, { room: setup.room, origin }).map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <div className={styles.panels}>
        <Card className={styles.stage}>
          <div className={styles.status}>{status}</div>
          <Verdict
            event={log.selected}
            caption={log.selected ? eventTime(log.selected, log.recordings) : WAITING[run.phase]}
            stale={following && log.selected === log.events[0]}
          />
          <ConfirmBar log={log} labels={model.labels} />
        </Card>
        <Card
          title="Motion"
          summary={`The last ${TRACE_US / 1e6} s; below the dashes, the room is still`}
          actions={capture.origin === 'simulated' && <Wandering labels={model.labels} />}
        >
          <MotionTrace
            readings={run.readings}
            events={log.events.filter(({ recordingId }) => recordingId === run.recordingId)}
          />
        </Card>
        <LogCard log={log} labels={model.labels} />
      </div>
    </Screen>
  );
}

function Wandering({ labels }: { labels: string[] }): ReactElement {
  const { wandering = false, lastWalked } = usePushedAnswer('live.wanderer').data ?? {};
  const wander = useCommand('live.wander');
  return (
    <>
      {lastWalked && <span className="muted small">Last set off {lastWalked}</span>}
      <CheckField
        label="Simulated volunteer wanders by"
        value={wandering}
        onChange={(on) => wander.mutate({ labels: on ? labels : [] })}
      />
    </>
  );
}
