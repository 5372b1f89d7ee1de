import { BrainCircuit, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Tally } from '../../../contract/features/walks.ts';
import { LEARNING_RUN_KINDS, type LearningListing } from '../../../contract/tasks/learning/runs.ts';
import { byName } from '../../../core/words.ts';
import { useObservable } from '../../observable.ts';
import { useAnswer } from '../../queries.ts';
import { linkTo } from '../../route.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { EmptyState, ErrorNotice, Loaded, ProgressBar } from '../../ui/feedback.tsx';
import { type Choice, Segmented } from '../../ui/fields.tsx';
import { Card, Screen } from '../../ui/layout.tsx';
import { importModel } from './model-actions.ts';
import styles from './models.module.css';
import { changeModelsState, POOLED, useModelsState, type View } from './models-state.ts';
import { PastRuns } from './past-runs.tsx';
import { RunView } from './run-view.tsx';
import { SavedModels } from './saved-models.tsx';
import { TrainingCurve } from './training-curve.tsx';
import { TrainingForm } from './training-form.tsx';
import { liveEpochs, useTraining } from './use-training.ts';

const VIEWS: Choice<View>[] = [
  { value: 'result', label: 'Result' },
  { value: 'models', label: 'Saved models' },
  { value: 'runs', label: 'Past runs' },
];

export function ModelsScreen(): ReactElement {
  const { view } = useModelsState();
  const tallies = useAnswer('walks.tally');
  const runs = useAnswer('runs.list', { kinds: LEARNING_RUN_KINDS });
  const views = (
    <Segmented
      label="View"
      labelPlace="hidden"
      options={VIEWS}
      value={view}
      onChange={(view) => changeModelsState({ view })}
    />
  );
  return (
    <Screen
      title="Models"
      summary="Train a model for each room, and see how far to trust it"
      actions={views}
      fill
    >
      <Loaded query={tallies}>
        {(tallies) => (
          <Loaded query={runs}>
            {(runs) => <Workbench tallies={tallies} runs={runs as LearningListing[]} />}
          </Loaded>
        )}
      </Loaded>
    </Screen>
  );
}

function Workbench({ tallies, runs }: { tallies: Tally[]; runs: LearningListing[] }): ReactElement {
  const { view, room: chosenRoom, openedRunId } = useModelsState();
  const rooms = [...new Set(tallies.map((tally) => tally.room))].sort(byName);
  const offered = rooms.length > 1 ? [...rooms, POOLED] : rooms;
  const room = [chosenRoom, runs[0] && roomOf(runs[0]), ...rooms].find((name) =>
    offered.includes(name as string),
  );
  const run = runs.find(({ id }) => id === openedRunId) ?? runs.find((run) => roomOf(run) === room);
  return (
    <div className={styles.workbench}>
      {typeof room === 'string' && <TrainingForm {...{ rooms, room, tallies }} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.results} tabIndex={0}>
        <TrainingStatus />
        {view === 'models' && <SavedModels runs={runs} />}
        {view === 'runs' && <PastRuns runs={runs} />}
        {view === 'result' && (run ? <RunView runId={run.id} /> : <NoResult hasWalks={rooms.length > 0} />)}
      </div>
    </div>
  );
}

function roomOf({ summary: { rooms } }: LearningListing): string {
  return rooms.length === 1 ? rooms[0]! : POOLED;
}

function TrainingStatus(): ReactElement {
  const { progress, error, cancel } = useTraining();
  const epochs = useObservable(liveEpochs);
  if (!progress) return <ErrorNotice error={error} />;
  return (
    <>
      <Card className={styles.progress}>
        <ProgressBar progress={progress} onCancel={cancel} />
      </Card>
      {epochs.length > 0 && <TrainingCurve epochs={epochs} />}
    </>
  );
}

function NoResult({ hasWalks }: { hasWalks: boolean }): ReactElement {
  if (hasWalks) {
    return (
      <EmptyState icon={BrainCircuit} title="Nothing trained here yet">
        Press Train. The model is scored on walks that it has not seen, then trained on them all and saved in
        the study.
      </EmptyState>
    );
  }
  const actions = (
    <>
      <LinkButton variant="primary" href={linkTo('capture')}>
        Record walks
      </LinkButton>
      <LinkButton href={linkTo('import')}>Import walks</LinkButton>
      <Button icon={Upload} onClick={() => importModel().then(() => changeModelsState({ view: 'models' }))}>
        Import a model
      </Button>
    </>
  );
  return (
    <EmptyState icon={BrainCircuit} title="No walks to learn from" actions={actions}>
      One walk in each direction gives a model, and two give it a score.
    </EmptyState>
  );
}
