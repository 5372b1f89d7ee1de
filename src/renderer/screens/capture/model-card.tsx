import { BrainCircuit } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import { SCORES } from '../../../core/evaluation/score-names.ts';
import { MODEL_NAMES } from '../../../core/models/spec.ts';
import { counted, percent } from '../../../core/words.ts';
import { linkTo } from '../../route.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice, ProgressBar } from '../../ui/feedback.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Keys } from '../../ui/keys.tsx';
import { Card } from '../../ui/layout.tsx';
import { send } from './actions.ts';
import { MOST_WALKS_RETRAINED, useRoomModel } from './use-room-model.ts';
import type { RoomWalks } from './use-room-walks.ts';

export function ModelCard({ state, walks }: { state: CaptureState; walks: RoomWalks }): ReactElement {
  const { model, training, keepsUp, train } = useRoomModel(state);
  const learnable = new Set(walks.tally.map(({ label }) => label)).size >= 2;
  const score = training.result?.model.id === model?.id ? training.result?.score : null;
  const canTrain = learnable && !training.progress;
  return (
    <Card
      title="Model"
      actions={
        <Button
          size="small"
          variant={learnable && !model ? 'primary' : 'plain'}
          icon={BrainCircuit}
          shortcut="T"
          disabled={!canTrain}
          onClick={train}
        >
          {model ? 'Retrain' : 'Train'}
        </Button>
      }
    >
      <Keys
        title="Model"
        bindings={[{ keys: ['t'], description: "Train this room's model", enabled: canTrain, action: train }]}
      />
      <ErrorNotice error={training.error} />
      {training.progress && <ProgressBar progress={training.progress} onCancel={training.cancel} />}
      {!training.progress && !model && (
        <p className="muted small">
          {learnable
            ? 'There are walks enough for a first model.'
            : 'Record a walk in each direction, then train a model for this room.'}
        </p>
      )}
      {!training.progress && model && (
        <p className="small">
          <strong>
            {MODEL_NAMES[model.spec.kind]} model of{' '}
            {counted(model.trained, model.simulated ? 'simulated walk' : 'walk')}.
          </strong>
          <br />
          {score && `${SCORES[score.unseen].name}: ${percent(score.accuracy, 0)} of ${score.tested}. `}
          <a href={linkTo('models')}>See its scores</a> or <a href={linkTo('live')}>try it live</a>.
        </p>
      )}
      {model && (
        <CheckField
          label="Retrain after each walk"
          hint={keepsUp ? undefined : `Not for a CNN, or above ${counted(MOST_WALKS_RETRAINED, 'walk')}.`}
          disabled={!keepsUp}
          value={keepsUp && state.retrain}
          onChange={(retrain) => send('capture.configure', { retrain })}
        />
      )}
    </Card>
  );
}
