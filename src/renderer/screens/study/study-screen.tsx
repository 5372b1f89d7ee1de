import type { ReactElement } from 'react';
import { Columns, Screen, Stack } from '../../ui/layout.tsx';
import { FileCard } from './file-card.tsx';
import { RoomsCard } from './rooms-card.tsx';
import { VolunteersCard } from './volunteers-card.tsx';

export function StudyScreen(): ReactElement {
  return (
    <Screen title="Study" summary="Its people, rooms and backups.">
      <Columns minWidth={460}>
        <Stack>
          <VolunteersCard />
        </Stack>
        <Stack gap={16}>
          <RoomsCard />
          <FileCard />
        </Stack>
      </Columns>
    </Screen>
  );
}
