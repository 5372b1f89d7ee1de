import { Play, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PacketSeries } from '../../../core/csi/series.ts';
import { featureCount } from '../../../core/features/paper-features.ts';
import { chosenTones } from '../../../core/features/paper-signal.ts';
import type { SignalSettings } from '../../../core/models/paper/settings.ts';
import { ticksOf } from '../../../core/models/paper/walk-format.ts';
import { counted, listed } from '../../../core/words.ts';
import { navigate } from '../../route.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/feedback.tsx';
import { Card } from '../../ui/layout.tsx';
import { changeModelsState, useModelsState } from '../models/models-state.ts';
import styles from './signal.module.css';
import { SignalSettingsForm } from './signal-settings-form.tsx';
import { changeSignalState, DEFAULT_SETTINGS, useSignalState } from './signal-state.ts';

export function SettingsCard({ series }: { series: PacketSeries }): ReactElement {
  const { settings } = useSignalState();
  const models = useModelsState();
  const train = (): void => {
    // The motion model takes none of these steps.
    const kind = models.kind === 'motion' ? 'svm' : models.kind;
    changeModelsState({ kind, settings: { ...models.settings, ...settings } });
    navigate('models');
  };
  const reset = (
    <IconButton
      icon={RotateCcw}
      size="small"
      label="Restore the default settings"
      disabled={settings === DEFAULT_SETTINGS}
      onClick={() => changeSignalState({ settings: DEFAULT_SETTINGS })}
    />
  );
  return (
    <Card title="Settings" actions={reset} className={styles.settings}>
      <SignalSettingsForm
        value={settings}
        onChange={(change) => changeSignalState({ settings: { ...settings, ...change } })}
      />
      <Yield series={series} settings={settings} />
      <Button icon={Play} onClick={train}>
        Train with these
      </Button>
    </Card>
  );
}

function Yield({ series, settings }: { series: PacketSeries; settings: SignalSettings }): ReactElement {
  try {
    const features = counted(featureCount(series.layout, ticksOf(series), settings), 'feature');
    const tones = chosenTones(series.layout, settings).map(String);
    return (
      <p className="muted small" role="status">
        {features} from {tones.length > 1 ? 'tones' : 'tone'} {listed(tones)}.
      </p>
    );
  } catch (error) {
    return <ErrorNotice error={error} />;
  }
}
