import { Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import { isReal } from '../../../core/walks/walk.ts';
import { byName } from '../../../core/words.ts';
import { useAnswer } from '../../queries.ts';
import { linkTo } from '../../route.ts';
import { LinkButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/feedback.tsx';
import { Segmented, SelectField } from '../../ui/fields.tsx';

export interface WalkScope {
  room?: string | undefined;
  simulated?: boolean;
}

interface Props {
  value: WalkScope;
  onChange(scope: WalkScope): void;
  labelPlace?: 'beside';
}

const ORIGINS = [
  { value: 'real', label: 'Real' },
  { value: 'simulated', label: 'Simulated' },
];

/** The room, and where the study has both kinds, real or simulated walks. */
export function WalkScopeFields({ value, onChange, labelPlace }: Props): ReactElement {
  const tally = useAnswer('walks.tally').data ?? [];
  const rooms = [...new Set(tally.map(({ room }) => room))].sort(byName);
  const inRoom = tally.filter(({ room }) => room === (value.room ?? room));
  const hasBoth = new Set(inRoom.map(({ origin }) => isReal(origin))).size > 1;
  return (
    <>
      <SelectField
        label="Room"
        labelPlace={labelPlace}
        options={[{ value: '', label: 'All rooms' }, ...rooms]}
        value={value.room ?? ''}
        onChange={(room) => onChange({ room: room || undefined })}
      />
      {hasBoth && (
        <Segmented
          label="Walks"
          labelPlace={labelPlace}
          options={ORIGINS}
          value={value.simulated ? 'simulated' : 'real'}
          onChange={(kind) => onChange({ ...value, simulated: kind === 'simulated' })}
        />
      )}
    </>
  );
}

export function NoWalks({ purpose }: { purpose: string }): ReactElement {
  const actions = (
    <>
      <LinkButton variant="primary" href={linkTo('capture')}>
        Record walks
      </LinkButton>
      <LinkButton href={linkTo('import')}>Import walks</LinkButton>
    </>
  );
  return (
    <EmptyState icon={Footprints} title={`No walks to ${purpose} yet`} actions={actions}>
      Record some, with real or simulated routers, or import the public dataset.
    </EmptyState>
  );
}
