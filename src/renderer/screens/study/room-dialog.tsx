import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { Room } from '../../../contract/features/people.ts';
import { call } from '../../client.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField, TextArea, TextField } from '../../ui/fields.tsx';
import { Columns } from '../../ui/layout.tsx';

const BLANK: Room = {
  name: '',
  widthM: null,
  lengthM: null,
  routerDistanceM: null,
  routerHeightM: null,
  notes: '',
};
const MEASURES = [
  ['widthM', 'Width (m)'],
  ['lengthM', 'Length (m)'],
  ['routerDistanceM', 'Between the routers (m)'],
  ['routerHeightM', 'Height of the routers (m)'],
] as const;

/** Adds a room, or edits the one given. */
export function RoomDialog({
  existing,
  onClose,
}: {
  existing: Room | undefined;
  onClose(): void;
}): ReactElement {
  const [room, setRoom] = useState(existing ?? BLANK);
  const save = useMutation({
    mutationFn: () =>
      existing ? call('rooms.update', { name: existing.name, room }) : call('rooms.add', room),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={existing?.name ?? 'Add a room'}
      summary="A model holds for one placing of the routers. If they move, add a new room."
      error={save.error}
      onClose={onClose}
      action={{ label: 'Save', run: save.mutate }}
    >
      <TextField
        label="Name"
        required
        maxLength={100}
        value={room.name}
        onChange={(name) => setRoom({ ...room, name })}
      />
      <Columns template="1fr 1fr" gap={12}>
        {MEASURES.map(([field, label]) => (
          <NumberField
            key={field}
            label={label}
            min={0.01}
            max={1000}
            value={room[field]}
            onChange={(metres) => setRoom({ ...room, [field]: metres })}
          />
        ))}
      </Columns>
      <TextArea label="Notes" value={room.notes} onChange={(notes) => setRoom({ ...room, notes })} />
    </Dialog>
  );
}
