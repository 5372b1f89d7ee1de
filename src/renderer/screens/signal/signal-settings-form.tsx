import { type ComponentProps, type ReactElement, useState } from 'react';
import type { z } from 'zod';
import { WAVELETS } from '../../../core/dsp/wavelets.ts';
import { INPUTS, type SignalSettings, signalSettings } from '../../../core/models/paper/settings.ts';
import { parseList } from '../../../core/models/setting-fields.ts';
import { capitalised } from '../../../core/words.ts';
import { CheckField, Segmented, SelectField, TextField } from '../../ui/fields.tsx';
import { Columns, Stack } from '../../ui/layout.tsx';

const { shape } = signalSettings;

interface Props {
  value: SignalSettings;
  /** Told only of changes that are valid. */
  onChange(change: Partial<SignalSettings>): void;
}

/** The settings of the paper's signal steps. Those that the chosen input does not use are greyed out. */
export function SignalSettingsForm({ value, onChange }: Props): ReactElement {
  const noAmplitude = value.input === 'phase';
  const noWavelet = noAmplitude || value.waveletLevel === 0;
  return (
    <Stack>
      <Segmented
        label="Input"
        options={INPUTS.map((input) => ({ value: input, label: capitalised(input) }))}
        value={value.input}
        onChange={(input) => onChange({ input })}
      />
      <TypedField
        label="Tones"
        placeholder="The paper’s four"
        rule="Whole numbers from 0, such as 11, 22, 33, 44"
        text={value.tones?.join(', ') ?? ''}
        parse={(text) => shape.tones.safeParse(text.trim() ? (parseList(text) ?? []) : null)}
        onChange={(tones) => onChange({ tones })}
      />
      <Columns gap={12} minWidth={104}>
        <NumberSetting
          name="hampelHalfWindow"
          label="Hampel half-window"
          disabled={noAmplitude}
          {...{ value, onChange }}
        />
        <NumberSetting
          name="hampelSigmas"
          label="Hampel sigmas"
          disabled={noAmplitude || value.hampelHalfWindow === 0}
          {...{ value, onChange }}
        />
      </Columns>
      <Columns gap={12} minWidth={104}>
        <SelectField
          label="Wavelet"
          options={WAVELETS}
          value={value.wavelet}
          disabled={noWavelet}
          onChange={(wavelet) => onChange({ wavelet })}
        />
        <NumberSetting
          name="waveletLevel"
          label="Wavelet level"
          disabled={noAmplitude}
          {...{ value, onChange }}
        />
      </Columns>
      <Segmented
        label="Wavelet details"
        options={[
          { value: 'zero', label: 'Zero' },
          { value: 'soft', label: 'Soft threshold' },
        ]}
        value={value.waveletDetails}
        disabled={noWavelet}
        onChange={(waveletDetails) => onChange({ waveletDetails })}
      />
      <CheckField
        label="Calibrate phase"
        value={value.calibratePhase}
        disabled={value.input === 'amplitude'}
        onChange={(calibratePhase) => onChange({ calibratePhase })}
      />
    </Stack>
  );
}

interface NumberSettingProps extends Props {
  name: 'hampelHalfWindow' | 'hampelSigmas' | 'waveletLevel';
  label: string;
  disabled: boolean;
}

function NumberSetting({ name, value, onChange, ...rest }: NumberSettingProps): ReactElement {
  const schema = shape[name].unwrap();
  const [min, max, whole] = [schema.minValue!, schema.maxValue!, schema.safeParse(0.5).error !== undefined];
  return (
    <TypedField
      type="number"
      {...{ min, max, step: whole ? 1 : 0.5, ...rest }}
      rule={`${whole ? 'A whole number' : 'A number'} from ${min} to ${max}`}
      text={String(value[name])}
      parse={(text) => schema.safeParse(Number.parseFloat(text))}
      onChange={(number) => onChange({ [name]: number })}
    />
  );
}

interface TypedFieldProps<Value>
  extends Pick<ComponentProps<'input'>, 'type' | 'placeholder' | 'disabled' | 'min' | 'max' | 'step'> {
  label: string;
  /** Shown while what is typed breaks it. */
  rule: string;
  text: string;
  parse(text: string): z.ZodSafeParseResult<Value>;
  onChange(value: Value): void;
}

/** Keeps what is being typed, and goes back to the last valid value when it is left. */
function TypedField<Value>({ rule, text, parse, onChange, ...rest }: TypedFieldProps<Value>): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const invalid = typed !== null && !parse(typed).success;
  return (
    <TextField
      {...rest}
      value={typed ?? text}
      aria-invalid={invalid}
      hint={invalid && rule}
      onChange={(next) => {
        setTyped(next);
        const result = parse(next);
        if (result.success) onChange(result.data);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
