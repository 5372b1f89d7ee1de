import { type ReactElement, useState } from 'react';
import {
  EXPERIMENT_NAMES,
  EXPERIMENTS,
  type ExperimentSettings,
  experimentSettings,
  QUICK_MODELS,
} from '../../../core/experiments/settings.ts';
import { INPUTS } from '../../../core/models/paper/settings.ts';
import { MODEL_NAMES } from '../../../core/models/spec.ts';
import { validated } from '../../../core/validated.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CheckField, NumberField, SelectField } from '../../ui/fields.tsx';
import { Columns } from '../../ui/layout.tsx';
import styles from './experiments.module.css';

const COUNTS = {
  seed: 'First seed',
  repeats: 'Seeds',
  mostWalks: 'Most walks',
  cnnEpochs: 'CNN epochs',
  cnnRepeats: 'CNN seeds',
} as const;
type Count = keyof typeof COUNTS;
type Draft = Omit<ExperimentSettings, Count> & Record<Count, number | null>;

interface Props {
  settings: ExperimentSettings;
  onChange(settings: ExperimentSettings): void;
  onClose(): void;
}

export function SettingsDialog({ settings, onChange, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState<Draft>(settings);
  const [error, setError] = useState<unknown>();
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });

  function apply(): void {
    try {
      onChange(validated(experimentSettings, draft));
      onClose();
    } catch (fault) {
      setError(fault);
    }
  }

  return (
    <Dialog
      title="Experiment settings"
      summary="Results that a kept run already has are not worked out again."
      width={540}
      action={{ label: 'Apply', run: apply }}
      {...{ error, onClose }}
    >
      <Columns minWidth={200}>
        <Checklist
          title="Experiments"
          all={EXPERIMENTS}
          names={EXPERIMENT_NAMES}
          chosen={draft.experiments}
          onChange={(experiments) => change({ experiments })}
        />
        <Checklist
          title="Models"
          all={QUICK_MODELS}
          names={MODEL_NAMES}
          chosen={draft.models}
          onChange={(models) => change({ models })}
        />
      </Columns>
      <Columns minWidth={140} gap={12}>
        <SelectField
          label="Input"
          options={INPUTS}
          value={draft.signal.input}
          onChange={(input) => change({ signal: { ...draft.signal, input } })}
        />
        {(Object.keys(COUNTS) as Count[]).map((count) => (
          <NumberField
            key={count}
            label={COUNTS[count]}
            step={1}
            required
            value={draft[count]}
            onChange={(value) => change({ [count]: value })}
          />
        ))}
      </Columns>
    </Dialog>
  );
}

interface ChecklistProps<Name extends string> {
  title: string;
  all: readonly Name[];
  names: Record<Name, string>;
  chosen: Name[];
  onChange(chosen: Name[]): void;
}

function Checklist<Name extends string>({
  title,
  all,
  names,
  chosen,
  onChange,
}: ChecklistProps<Name>): ReactElement {
  return (
    <fieldset className={styles.checklist}>
      <legend className="muted small">{title}</legend>
      {all.map((name) => (
        <CheckField
          key={name}
          label={names[name]}
          value={chosen.includes(name)}
          onChange={(on) => onChange(on ? [...chosen, name] : chosen.filter((other) => other !== name))}
        />
      ))}
    </fieldset>
  );
}
