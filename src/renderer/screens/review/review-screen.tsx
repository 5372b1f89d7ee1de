import { Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { stepHistory } from '../../frame/study-actions.ts';
import { useAnswer } from '../../queries.ts';
import { navigate, useRoute } from '../../route.ts';
import { IconButton } from '../../ui/button.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Keys } from '../../ui/keys.tsx';
import { Screen } from '../../ui/layout.tsx';
import { AuditPanel } from './audit/audit-panel.tsx';
import { RecordingsTab } from './recordings-tab.tsx';
import { WalksTab } from './walks-tab.tsx';

const TABS = [
  { value: 'walks', label: 'Walks', key: 'w', summary: 'Check each walk, then trim, relabel or exclude it.' },
  { value: 'recordings', label: 'Recordings', key: 'r', summary: 'Label walks afterwards.' },
  { value: 'audit', label: 'Audit', key: 'u', summary: 'Find labels that look wrong.' },
] as const;

export function ReviewScreen(): ReactElement {
  const { parameters } = useRoute();
  const { value: tab, summary } = TABS.find(({ value }) => value === parameters.get('tab')) ?? TABS[0];
  const history = useAnswer('history.state').data;
  const show = (chosen: string): void => navigate('review', { tab: chosen });
  const actions = (
    <>
      <IconButton
        icon={Undo2}
        label={history?.undo ? `Undo: ${history.undo}` : 'Undo'}
        disabled={!history?.undo}
        onClick={() => stepHistory('undo')}
      />
      <IconButton
        icon={Redo2}
        label={history?.redo ? `Redo: ${history.redo}` : 'Redo'}
        disabled={!history?.redo}
        onClick={() => stepHistory('redo')}
      />
      <Segmented label="View" labelPlace="hidden" options={TABS} value={tab} onChange={show} />
    </>
  );
  return (
    <Screen title="Review" summary={summary} actions={actions} fill={tab !== 'audit'}>
      {tab === 'walks' && <WalksTab parameters={parameters} />}
      {tab === 'recordings' && <RecordingsTab parameters={parameters} />}
      {tab === 'audit' && <AuditPanel />}
      <Keys
        title="Review"
        bindings={TABS.map(({ value, label, key }) => ({
          keys: [key],
          description: label,
          action: () => show(value),
        }))}
      />
    </Screen>
  );
}
