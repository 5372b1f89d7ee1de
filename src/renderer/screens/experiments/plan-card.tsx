import { useQuery } from '@tanstack/react-query';
import { Play, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { chooseWalks } from '../../../contract/choose-walks.ts';
import type { ExperimentRequest } from '../../../contract/tasks/experiments.ts';
import { cnnSeconds } from '../../../core/experiments/plan.ts';
import { roughDuration } from '../../../core/experiments/rough-duration.ts';
import { sampled } from '../../../core/experiments/sample.ts';
import {
  CNN_SCOPES,
  EXPERIMENTS,
  type ExperimentSettings,
  experimentSettings,
} from '../../../core/experiments/settings.ts';
import { call } from '../../client.ts';
import { Button } from '../../ui/button.tsx';
import { type Choice, SelectField } from '../../ui/fields.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { type WalkScope, WalkScopeFields } from '../export/walk-scope.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

const CNN_CHOICES = { none: 'Leave it out', classifiers: 'In the comparison', all: 'In every experiment' };

interface Props {
  /** It keeps its choices while it is out of sight. */
  hidden: boolean;
  onStart(request: ExperimentRequest): void;
}

export function PlanCard({ hidden, onStart }: Props): ReactNode {
  const [scope, setScope] = useState<WalkScope>({});
  const [settings, setSettings] = useState(() => experimentSettings.parse({}));
  const [editing, setEditing] = useState(false);
  const cnnOptions = useCnnOptions(scope, settings);
  if (hidden) return null;
  return (
    <Card>
      <Row justify="space-between">
        <Row gap={16}>
          <WalkScopeFields value={scope} onChange={setScope} labelPlace="beside" />
          <SelectField
            label="CNN"
            labelPlace="beside"
            options={cnnOptions}
            value={settings.cnn}
            onChange={(cnn) => setSettings({ ...settings, cnn })}
          />
          <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>
            Settings…
          </Button>
        </Row>
        <Button variant="primary" icon={Play} onClick={() => onStart({ ...scope, settings })}>
          {settings.experiments.length === EXPERIMENTS.length
            ? 'Run the whole paper'
            : 'Run these experiments'}
        </Button>
      </Row>
      {editing && (
        <SettingsDialog settings={settings} onChange={setSettings} onClose={() => setEditing(false)} />
      )}
    </Card>
  );
}

/** Each choice says what it would add to the wait. */
function useCnnOptions(scope: WalkScope, settings: ExperimentSettings): Choice<ExperimentSettings['cnn']>[] {
  const selection = useQuery({
    queryKey: ['experiment walks', scope],
    queryFn: () => chooseWalks(call, scope),
  }).data;
  return useMemo(() => {
    const walks = selection ? sampled(selection, settings).walks : [];
    return CNN_SCOPES.map((cnn) => {
      const seconds = cnn === 'none' ? 0 : cnnSeconds(walks, { ...settings, cnn });
      return {
        value: cnn,
        label: `${CNN_CHOICES[cnn]}${seconds > 0 ? ` (${roughDuration(seconds)} more)` : ''}`,
      };
    });
  }, [selection, settings]);
}
