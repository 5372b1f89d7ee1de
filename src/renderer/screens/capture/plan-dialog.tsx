import { type ReactElement, useState } from 'react';
import { type CaptureState, protocolPlan } from '../../../contract/features/capture.ts';
import { plannedLengthS, planSteps } from '../../../core/capture/protocol-plan.ts';
import { DIRECTIONS } from '../../../core/walks/labels.ts';
import { counted } from '../../../core/words.ts';
import { useCommand } from '../../queries.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CheckField, NumberField, TextField } from '../../ui/fields.tsx';
import { Columns } from '../../ui/layout.tsx';

const NUMBERS = [
  ['repeats', 'Repeats', { min: 1, step: 1 }],
  ['emptyTakes', 'Empty takes', { min: 0, step: 1 }],
  ['durationS', 'Walk (s)', { min: 0.5, max: 600 }],
  ['countdownS', 'Countdown (s)', { min: 0, max: 60 }],
  ['restS', 'Rest (s)', { min: 0, max: 600 }],
] as const;

export function PlanDialog({ state, onClose }: { state: CaptureState; onClose(): void }): ReactElement {
  const { room, volunteer, durationS, countdownS } = state;
  const [draft, setDraft] = useState({
    ...{ volunteers: volunteer ?? '', labels: DIRECTIONS.join(', '), handsFree: false },
    ...{ repeats: 5, emptyTakes: 5, durationS, countdownS, restS: 2 },
  });
  const begin = useCommand('protocol.begin', { showsError: true });
  const plan = { ...draft, room, volunteers: itemsOf(draft.volunteers), labels: itemsOf(draft.labels) };
  const checked = protocolPlan.safeParse(plan).data;
  const steps = checked && planSteps(checked);
  return (
    <Dialog
      title={`Plan a protocol for ${room}`}
      summary="Each volunteer goes there and back, so that a walk starts where the last one ended. Empty takes are spread through the day."
      width={560}
      error={begin.error}
      action={{ label: 'Save the plan', run: () => begin.mutate(plan, { onSuccess: onClose }) }}
      onClose={onClose}
    >
      <TextField
        label="Volunteers"
        hint="Their codes in order of appearance, with commas between. New ones are added to the study."
        required
        value={draft.volunteers}
        onChange={(volunteers) => setDraft({ ...draft, volunteers })}
      />
      <TextField
        label="Labels"
        required
        value={draft.labels}
        onChange={(labels) => setDraft({ ...draft, labels })}
      />
      <Columns template="repeat(5, 1fr)" gap={10}>
        {NUMBERS.map(([field, label, limits]) => (
          <NumberField
            key={field}
            label={label}
            required
            {...limits}
            value={draft[field]}
            onChange={(value) => value !== null && setDraft({ ...draft, [field]: value })}
          />
        ))}
      </Columns>
      <CheckField
        label="Hands-free"
        hint="Each take follows the last after the rest, so that you can record alone."
        value={draft.handsFree}
        onChange={(handsFree) => setDraft({ ...draft, handsFree })}
      />
      {steps && (
        <p>
          <strong>{counted(steps.length, 'take')}</strong> by{' '}
          {counted(checked.volunteers.length, 'volunteer')}, in about{' '}
          {counted(Math.ceil(plannedLengthS(steps, checked) / 60), 'minute')}.
        </p>
      )}
    </Dialog>
  );
}

function itemsOf(list: string): string[] {
  return list.split(/[,;]/).filter((item) => item.trim() !== '');
}
