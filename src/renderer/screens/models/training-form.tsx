import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Tally } from '../../../contract/features/walks.ts';
import { SCORES } from '../../../core/evaluation/score-names.ts';
import { sum } from '../../../core/math/statistics.ts';
import { signalSettings } from '../../../core/models/paper/settings.ts';
import { settingsOf } from '../../../core/models/setting-fields.ts';
import { defaultSpec, MODEL_KINDS, MODEL_NAMES, type ModelKind } from '../../../core/models/spec.ts';
import { isReal } from '../../../core/walks/walk.ts';
import { counted } from '../../../core/words.ts';
import { useAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { CheckField, type Choice, NumberField, SelectField } from '../../ui/fields.tsx';
import { Keys } from '../../ui/keys.tsx';
import { SignalSettingsForm } from '../signal/signal-settings-form.tsx';
import styles from './models.module.css';
import { changeModelsState, type ModelsState, POOLED, useModelsState } from './models-state.ts';
import { SettingControl } from './setting-control.tsx';
import { useTraining } from './use-training.ts';

const KIND_HINTS: Record<ModelKind, string> = {
  motion: 'Best on strangers, and needs no cue, so it works live.',
  svm: 'The paper’s best: linear, one against one.',
  rf: 'The paper’s random forest.',
  knn: 'The paper’s nearest neighbours.',
  cnn: 'The paper’s network. Each fold can take minutes.',
};

const SPLITS: Choice<ModelsState['split']>[] = [
  { value: 'volunteer', label: SCORES.volunteer.name },
  { value: 'kfold', label: 'Shuffled k-fold' },
  { value: 'random', label: 'One random share' },
  { value: 'room', label: SCORES.room.name },
  { value: 'none', label: 'Nothing: only train' },
];

interface TrainingFormProps {
  rooms: readonly string[];
  room: string;
  tallies: readonly Tally[];
}

export function TrainingForm({ rooms, room, tallies }: TrainingFormProps): ReactElement {
  const { kind } = useModelsState();
  const training = useTraining();
  const idle = training.progress === null;
  return (
    <form
      className={styles.form}
      aria-label="Train a model"
      onSubmit={(event) => {
        event.preventDefault();
        training.train(room);
      }}
    >
      <div>
        <WalkFields {...{ rooms, room, tallies }} />
        <SelectField
          label="Model"
          hint={KIND_HINTS[kind]}
          options={MODEL_KINDS.map((value) => ({ value, label: MODEL_NAMES[value] }))}
          value={kind}
          onChange={(kind) => changeModelsState({ kind })}
        />
        <SplitFields />
        <SettingFields />
      </div>
      <Button type="submit" variant="primary" icon={Play} shortcut="T" disabled={!idle}>
        Train
      </Button>
      <Keys
        title="Models"
        bindings={[
          { keys: ['t'], description: 'Train', action: () => training.train(room), enabled: idle },
          { keys: ['escape'], description: 'Cancel training', action: training.cancel, enabled: !idle },
        ]}
      />
    </form>
  );
}

function WalkFields({ rooms, room, tallies }: TrainingFormProps): ReactElement {
  const { simulated } = useModelsState();
  const here = tallies.filter((tally) => room === POOLED || tally.room === room);
  const isMixed = new Set(here.map(({ origin }) => isReal(origin))).size > 1;
  const used = here.filter(({ origin }) => !isMixed || isReal(origin) !== simulated);
  const volunteers = new Set(used.flatMap(({ volunteer }) => volunteer ?? []));
  const walks = counted(
    sum(used.map((tally) => tally.walks)),
    isReal(used[0]!.origin) ? 'walk' : 'simulated walk',
  );
  return (
    <>
      <SelectField
        label="Room"
        hint={`${walks}, ${counted(volunteers.size, 'volunteer')}`}
        options={rooms.length > 1 ? [...rooms, { value: POOLED, label: 'All rooms, pooled' }] : rooms}
        value={room}
        onChange={(room) => changeModelsState({ room, simulated: false, openedRunId: null })}
      />
      {(isMixed || simulated) && (
        <CheckField
          label="Use the simulated walks"
          hint="They are never mixed with real ones."
          value={simulated}
          onChange={(simulated) => changeModelsState({ simulated })}
        />
      )}
    </>
  );
}

function SplitFields(): ReactElement {
  const state = useModelsState();
  const { split } = state;
  const field = (name: 'folds' | 'repeats' | 'trainPercent', label: string, usual: number): ReactElement => (
    <NumberField
      label={label}
      placeholder={String(usual)}
      value={state[name]}
      onChange={(value) => changeModelsState({ [name]: value })}
    />
  );
  return (
    <>
      <SelectField
        label="Score on"
        options={SPLITS}
        value={split}
        onChange={(split) => changeModelsState({ split })}
      />
      {(split === 'kfold' || split === 'random') && (
        <div className={styles.pairs}>
          {split === 'kfold' ? field('folds', 'Folds', 5) : field('trainPercent', 'Training, %', 80)}
          {field('repeats', 'Repeats', split === 'kfold' ? 5 : 1)}
        </div>
      )}
    </>
  );
}

function SettingFields(): ReactElement {
  const { kind, settings, seed, native } = useModelsState();
  const nativeLoads = useAnswer('native.available', undefined, {
    enabled: kind === 'cnn',
    immutable: true,
  }).data;
  const usual = settingsOf(defaultSpec(kind));
  const own = [...usual].filter(([name]) => !(name in signalSettings.shape));
  return (
    <>
      <div className={styles.pairs}>
        {own.map(([name, value]) => (
          <SettingControl key={name} name={name} usual={value} />
        ))}
        <NumberField
          label="Seed"
          placeholder="1"
          value={seed ?? 1}
          onChange={(seed) => changeModelsState({ seed })}
        />
      </div>
      {kind === 'cnn' && nativeLoads && (
        <CheckField
          label="Run on tfjs-node"
          hint="Native TensorFlow, in its own process."
          value={native}
          onChange={(native) => changeModelsState({ native })}
        />
      )}
      {usual.has('input') && (
        <SignalSettingsForm
          value={signalSettings.parse(settings)}
          onChange={(change) => changeModelsState({ settings: { ...settings, ...change } })}
        />
      )}
      {Object.keys(settings).length > 0 && (
        <Button size="small" variant="quiet" onClick={() => changeModelsState({ settings: {} })}>
          Restore the default settings
        </Button>
      )}
    </>
  );
}
