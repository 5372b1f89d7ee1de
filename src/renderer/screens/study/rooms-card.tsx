import { DoorOpen, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Room } from '../../../contract/features/people.ts';
import { useAnswer, useCommand } from '../../queries.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { EmptyState, Loaded } from '../../ui/feedback.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { RoomDialog } from './room-dialog.tsx';
import { useWalkCounts } from './use-walk-counts.ts';

export function RoomsCard(): ReactElement {
  const rooms = useAnswer('rooms.list');
  const remove = useCommand('rooms.remove');
  const walks = useWalkCounts('room');
  const [editing, setEditing] = useState<{ existing?: Room } | null>(null);
  const row = (room: Room): ReactElement => (
    <tr key={room.name}>
      <th scope="row" title={room.notes}>
        {room.name}
      </th>
      <td className="muted">{geometryOf(room) || '–'}</td>
      <td className="number">{(walks.get(room.name) ?? 0).toLocaleString('en')}</td>
      <td style={{ width: 84 }}>
        <Row justify="end" gap={2}>
          <IconButton
            size="small"
            icon={Pencil}
            label={`Edit ${room.name}`}
            onClick={() => setEditing({ existing: room })}
          />
          <IconButton
            size="small"
            icon={Trash2}
            label={`Remove ${room.name}`}
            disabled={walks.has(room.name)}
            onClick={() => remove.mutate({ name: room.name })}
          />
        </Row>
      </td>
    </tr>
  );
  return (
    <Card
      title="Rooms"
      flush
      actions={
        <Button icon={Plus} onClick={() => setEditing({})}>
          Add a room
        </Button>
      }
    >
      <Loaded query={rooms}>
        {(list) =>
          list.length === 0 ? (
            <EmptyState icon={DoorOpen} title="No rooms yet">
              Each room gets a model of its own.
            </EmptyState>
          ) : (
            <table>
              <thead>
                <tr>
                  <th>Name</th>
                  <th>Size and rig</th>
                  <th className="number">Walks</th>
                  <td />
                </tr>
              </thead>
              <tbody>{list.map(row)}</tbody>
            </table>
          )
        }
      </Loaded>
      {editing && <RoomDialog existing={editing.existing} onClose={() => setEditing(null)} />}
    </Card>
  );
}

function geometryOf({ widthM, lengthM, routerDistanceM, routerHeightM }: Room): string {
  const parts = [
    widthM && lengthM && `${widthM} × ${lengthM} m`,
    routerDistanceM && `routers ${routerDistanceM} m apart`,
    routerHeightM && `${routerHeightM} m high`,
  ];
  return parts.filter(Boolean).join(', ');
}
