import type { ReactNode } from 'react';
import { isReal } from '../../../core/walks/walk.ts';
import { counted } from '../../../core/words.ts';
import { useAnswer } from '../../queries.ts';
import { showWalks } from '../../route.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/feedback.tsx';

/** The room's flagged walks that have not been retaken, while the volunteers are still here to do so. */
export function FlaggedWalks({ room, simulated }: { room: string; simulated: boolean }): ReactNode {
  const flagged = useAnswer('walks.list', { room, status: 'flagged' }).data ?? [];
  const ids = flagged
    .filter(({ excluded, origin }) => !excluded && isReal(origin) !== simulated)
    .map(({ id }) => id);
  if (ids.length === 0) return null;
  const review = (
    <Button size="small" onClick={() => showWalks(ids, `Flagged in ${room}`)}>
      Review
    </Button>
  );
  return <Notice tone="warning" title={counted(ids.length, 'flagged walk')} actions={review} />;
}
