import { Pencil, Plus, UserRoundX, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Volunteer } from '../../../contract/features/people.ts';
import { useAnswer } from '../../queries.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { EmptyState, Loaded } from '../../ui/feedback.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { ErasureDialog } from './erasure-dialog.tsx';
import { useWalkCounts } from './use-walk-counts.ts';
import { VolunteerDialog } from './volunteer-dialog.tsx';

export function VolunteersCard(): ReactElement {
  const volunteers = useAnswer('volunteers.list');
  const walks = useWalkCounts('volunteer');
  const [editing, setEditing] = useState<{ existing?: Volunteer } | null>(null);
  const [withdrawing, setWithdrawing] = useState<string | null>(null);
  const row = (volunteer: Volunteer): ReactElement => {
    const { code, age, heightCm, gender, consentDate } = volunteer;
    return (
      <tr key={code}>
        <th scope="row">{code}</th>
        <td className="muted">
          {[age && `${age} years`, heightCm && `${heightCm} cm`, gender].filter(Boolean).join(', ') || '–'}
        </td>
        <td className={consentDate ? undefined : 'muted'}>{consentDate ?? 'Not recorded'}</td>
        <td className="number">{(walks.get(code) ?? 0).toLocaleString('en')}</td>
        <td>
          <Row justify="end" gap={2}>
            <IconButton
              size="small"
              icon={Pencil}
              label={`Edit volunteer ${code}`}
              onClick={() => setEditing({ existing: volunteer })}
            />
            <IconButton
              size="small"
              icon={UserRoundX}
              label={`Withdraw volunteer ${code}`}
              onClick={() => setWithdrawing(code)}
            />
          </Row>
        </td>
      </tr>
    );
  };
  return (
    <Card
      title="Volunteers"
      flush
      actions={
        <Button icon={Plus} onClick={() => setEditing({})}>
          Add a volunteer
        </Button>
      }
    >
      <Loaded query={volunteers}>
        {(list) =>
          list.length === 0 ? (
            <EmptyState icon={Users} title="No volunteers yet">
              Add them here, or as you capture or import.
            </EmptyState>
          ) : (
            <table>
              <thead>
                <tr>
                  <th>Code</th>
                  <th>Details</th>
                  <th>Consent</th>
                  <th className="number">Walks</th>
                  <td />
                </tr>
              </thead>
              <tbody>{list.map(row)}</tbody>
            </table>
          )
        }
      </Loaded>
      {editing && <VolunteerDialog existing={editing.existing} onClose={() => setEditing(null)} />}
      {withdrawing !== null && (
        <ErasureDialog
          title={`Withdraw volunteer ${withdrawing}?`}
          target={{ volunteer: withdrawing }}
          onClose={() => setWithdrawing(null)}
        />
      )}
    </Card>
  );
}
