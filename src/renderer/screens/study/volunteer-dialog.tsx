import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Volunteer } from '../../../contract/features/people.ts';
import { call } from '../../client.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField, TextField } from '../../ui/fields.tsx';
import { Columns } from '../../ui/layout.tsx';

const BLANK: Volunteer = { code: '', age: null, heightCm: null, gender: null, consentDate: null };

/** Adds a volunteer, or edits the one given. */
export function VolunteerDialog({
  existing,
  onClose,
}: {
  existing: Volunteer | undefined;
  onClose(): void;
}): ReactElement {
  const [draft, setDraft] = useState(existing ?? BLANK);
  const set = (change: Partial<Volunteer>): void => setDraft({ ...draft, ...change });
  const save = useMutation({
    mutationFn: () =>
      existing
        ? call('volunteers.update', { code: existing.code, volunteer: draft })
        : call('volunteers.add', draft),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={existing ? `Volunteer ${existing.code}` : 'Add a volunteer'}
      summary="Only the code is needed."
      error={save.error}
      onClose={onClose}
      action={{ label: 'Save', run: save.mutate }}
    >
      <TextField
        label="Code"
        hint="A number or a pseudonym, not their name: studies get shared."
        required
        maxLength={100}
        value={draft.code}
        onChange={(code) => set({ code })}
      />
      <Columns template="1fr 1fr" gap={12}>
        <NumberField
          label="Age"
          min={1}
          max={130}
          step={1}
          value={draft.age}
          onChange={(age) => set({ age })}
        />
        <NumberField
          label="Height (cm)"
          min={30}
          max={280}
          value={draft.heightCm}
          onChange={(heightCm) => set({ heightCm })}
        />
        <TextField
          label="Gender"
          value={draft.gender ?? ''}
          onChange={(gender) => set({ gender: gender || null })}
        />
        <TextField
          label="Consent given on"
          type="date"
          value={draft.consentDate ?? ''}
          onChange={(date) => set({ consentDate: date || null })}
        />
      </Columns>
    </Dialog>
  );
}
