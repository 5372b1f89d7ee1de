import {
  AudioWaveform,
  Ban,
  type LucideIcon,
  Plus,
  StickyNote,
  Tag,
  Trash2,
  Undo2,
  UserRound,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { WalkChange } from '../../../contract/features/walks.ts';
import type { Walk } from '../../../core/walks/walk.ts';
import { counted } from '../../../core/words.ts';
import { call } from '../../client.ts';
import { useAnswer } from '../../queries.ts';
import { navigate } from '../../route.ts';
import { Button } from '../../ui/button.tsx';
import { Keys } from '../../ui/keys.tsx';
import { Row } from '../../ui/layout.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { labelKeys, useLabels } from './label-keys.ts';
import { type Question, TextDialog } from './text-dialog.tsx';

interface Action {
  key: string;
  text: string;
  icon: LucideIcon;
  run(): void;
}

/** What can be done to the selected walks, by button or key. `walk` is the one under the cursor. */
export function WalkActions({ walk, ids }: { walk: Walk; ids: number[] }): ReactElement {
  const [question, ask] = useState<Question | null>(null);
  const labels = useLabels();
  const volunteers = useAnswer('volunteers.list').data?.map(({ code }) => code) ?? [];
  const them = ids.length === 1 ? `walk ${ids[0]}` : counted(ids.length, 'walk');
  const change = (description: string, what: WalkChange): Promise<void> =>
    call('walks.change', { description, changes: [{ ids, change: what }] });
  const relabel = (label: string): Promise<void> => change(`Relabel ${them}`, { label });

  const include: Action = {
    key: 'x',
    text: 'Include',
    icon: Undo2,
    run: () => change(`Include ${them}`, { excluded: null }).catch(toastError),
  };
  const exclude: Action = {
    key: 'x',
    text: 'Exclude',
    icon: Ban,
    run: () =>
      ask({
        title: `Exclude ${them}`,
        summary: 'An excluded walk stays in the study, and is left out of training and scores.',
        label: 'Reason',
        action: 'Exclude',
        suggestions: walk.flags.map(({ message }) => message),
        answer: (excluded) => change(`Exclude ${them}`, { excluded }),
      }),
  };
  const actions: Action[] = [
    {
      key: 'l',
      text: 'Label',
      icon: Tag,
      run: () =>
        ask({
          title: `Relabel ${them}`,
          label: 'Label',
          action: 'Relabel',
          suggestions: labels,
          answer: relabel,
        }),
    },
    walk.excluded === null ? exclude : include,
    {
      key: 'n',
      text: 'Note',
      icon: StickyNote,
      run: () =>
        ask({
          title: `Note on ${them}`,
          label: 'Note',
          action: 'Save',
          initial: walk.note,
          optional: true,
          answer: (note) => change(`Note on ${them}`, { note }),
        }),
    },
    {
      key: 'v',
      text: 'Volunteer',
      icon: UserRound,
      run: () =>
        ask({
          title: `Who walked ${them}?`,
          summary: 'Leave it blank for nobody.',
          label: 'Volunteer',
          action: 'Save',
          optional: true,
          suggestions: volunteers,
          answer: (code) => change(`Change the volunteer of ${them}`, { volunteer: code || null }),
        }),
    },
    {
      key: 'a',
      text: 'Add a walk',
      icon: Plus,
      run: () =>
        navigate('review', {
          tab: 'recordings',
          recording: String(walk.recordingId),
          at: String(walk.endUs),
        }),
    },
    {
      key: 's',
      text: 'Signal',
      icon: AudioWaveform,
      run: () => navigate('signal', { walk: String(walk.id) }),
    },
    {
      key: 'delete',
      text: 'Remove',
      icon: Trash2,
      run: () =>
        call('walks.remove', { ids }).then(
          () => toast(`Removed ${them}`, 'Its packets stay, and Undo brings it back.'),
          toastError,
        ),
    },
  ];

  return (
    <Row gap={6}>
      {actions.map(({ key, text, icon, run }) => (
        <Button
          key={key}
          size="small"
          icon={icon}
          shortcut={key === 'delete' ? 'Del' : key.toUpperCase()}
          onClick={run}
        >
          {text}
        </Button>
      ))}
      <Keys
        title="Selected walks"
        bindings={[
          ...actions.map(({ key, text, run }) => ({
            keys: key === 'delete' ? [key, 'backspace'] : [key],
            description: text,
            action: run,
          })),
          ...labelKeys(labels, 'Relabel as', (label) => relabel(label).catch(toastError)),
        ]}
      />
      {question && <TextDialog question={question} onClose={() => ask(null)} />}
    </Row>
  );
}
