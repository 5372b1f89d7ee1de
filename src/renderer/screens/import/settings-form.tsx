import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Format } from '../../../core/formats/names.ts';
import { CHIPS } from '../../../core/formats/nexmon/chips.ts';
import { DEFAULT_WALK_S, MODES, type Mode } from '../../../core/import/cutter.ts';
import { FIELDS } from '../../../core/import/labelling.ts';
import { PAPER_PATTERN } from '../../../core/import/path-pattern.ts';
import type { SurveyedFile } from '../../../core/import/preview.ts';
import { DEFAULT_RATE_HZ } from '../../../core/import/timeline.ts';
import { capitalised, counted } from '../../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/feedback.tsx';
import { NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { Card, Columns } from '../../ui/layout.tsx';
import styles from './import.module.css';
import type { ImportSettings } from './import-settings.ts';

const MODE_WORDS: Record<Mode, { label: string; hint: string }> = {
  automatic: {
    label: 'Decide for me',
    hint: `A labelled file is cut into walks of ${DEFAULT_WALK_S} s. A capture with no label stays continuous.`,
  },
  'whole-file': { label: 'One walk', hint: 'From its first packet to its last.' },
  'fixed-length': {
    label: 'A run of walks of one length',
    hint: 'One after another, from its first packet.',
  },
  continuous: { label: 'A continuous recording', hint: 'Mark its walks afterwards, in Review.' },
};

interface SettingsFormProps {
  files: SurveyedFile[];
  /** How many of them would be imported. */
  count: number;
  settings: ImportSettings;
  patternError: unknown;
  onChange(settings: ImportSettings): void;
  onStart(): void;
}

export function SettingsForm({
  files,
  count,
  settings,
  patternError,
  onChange,
  onStart,
}: SettingsFormProps): ReactElement {
  const has = (...formats: Format[]): boolean =>
    files.some(({ format }) => format && formats.includes(format));
  const field = <Key extends keyof ImportSettings>(key: Key): Bound<ImportSettings[Key]> => ({
    value: settings[key],
    onChange: (value) => onChange({ ...settings, [key]: value }),
  });
  return (
    <Card title="How to read them">
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          onStart();
        }}
      >
        <fieldset disabled={!has('paper-csv', 'atheros', 'esp32', 'intel', 'nexmon')}>
          <TextField
            label="Path pattern"
            placeholder="Guess from the paths"
            hint={
              <>
                A * stands for anything. For example: <code>{PAPER_PATTERN}</code>
              </>
            }
            {...field('pattern')}
          />
          <ErrorNotice error={patternError} />
          <Columns template="repeat(3, 1fr)" gap={8}>
            {FIELDS.map((name) => (
              <TextField
                key={name}
                label={capitalised(name)}
                placeholder="From path"
                maxLength={100}
                {...field(name)}
              />
            ))}
          </Columns>
          <SelectField
            label="Each file is"
            hint={MODE_WORDS[settings.mode].hint}
            options={MODES.map((value) => ({ value, label: MODE_WORDS[value].label }))}
            {...field('mode')}
          />
          {settings.mode === 'fixed-length' && (
            <NumberField
              label="Seconds in a walk"
              min={0.1}
              placeholder={String(DEFAULT_WALK_S)}
              {...field('walkS')}
            />
          )}
          {has('paper-csv') && (
            <NumberField
              label="Packets a second"
              hint="The paper’s CSV has no clock."
              min={0.1}
              placeholder={String(DEFAULT_RATE_HZ)}
              {...field('rateHz')}
            />
          )}
          {has('atheros', 'esp32', 'nexmon') && (
            <TextField
              label="Transmitter’s MAC address"
              placeholder="The commonest in each file"
              {...field('transmitter')}
            />
          )}
          {has('nexmon') && (
            <SelectField
              label="Nexmon chip"
              options={[{ value: '', label: 'By its tag' }, ...CHIPS]}
              {...field('chip')}
            />
          )}
        </fieldset>
        <Button
          type="submit"
          variant="primary"
          size="large"
          icon={Download}
          disabled={count === 0 || !!patternError}
        >
          Import {counted(count, 'file')}
        </Button>
      </form>
    </Card>
  );
}

interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}
