import { type ReactElement, useState } from 'react';
import type { Walk } from '../../../core/walks/walk.ts';
import { counted } from '../../../core/words.ts';
import { useAnswer, useCommand } from '../../queries.ts';
import { Badge, Loaded, Notice } from '../../ui/feedback.tsx';
import { Keys } from '../../ui/keys.tsx';
import { LabelTag, OriginBadge } from '../../ui/label-tag.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { spanKeys } from './span-keys.ts';
import { Timeline } from './timeline.tsx';
import { clockTime, middleOf, type Span, spanAround } from './times.ts';
import { WalkActions } from './walk-actions.tsx';

/** The heatmap shows this many times the walk's length, so that what was cut off can be seen. */
const CONTEXT = 1.6;

interface Props {
  walk: Walk;
  selectedIds: number[];
  onPick(id: number): void;
}

export function WalkDetail({ walk, selectedIds, onPick }: Props): ReactElement {
  const recording = useAnswer('recordings.get', { recordingId: walk.recordingId }, { keepLast: true });
  const change = useCommand('walks.change');
  // Shown until the study answers, so that quick key presses build on one another.
  const [pending, setPending] = useState<{ revision: number; span: Span }>();
  const span = pending?.revision === walk.revision && !change.isError ? pending.span : walk;
  const retime = ({ startUs, endUs }: Span): void => {
    setPending({ revision: walk.revision, span: { startUs, endUs } });
    const verb = endUs - startUs === span.endUs - span.startUs ? 'Move' : 'Trim';
    change.mutate({
      description: `${verb} walk ${walk.id}`,
      changes: [{ ids: [walk.id], change: { startUs, endUs } }],
    });
  };
  const facts = [
    walk.room,
    walk.volunteer && `volunteer ${walk.volunteer}`,
    clockTime(walk.endUs - walk.startUs),
    counted(walk.packets, 'packet'),
    walk.shape,
  ];

  return (
    <Card
      title={
        <Row>
          Walk {walk.id} <LabelTag label={walk.label} />
        </Row>
      }
      summary={facts.filter(Boolean).join(' · ')}
      actions={
        <>
          <OriginBadge origin={walk.origin} />
          {selectedIds.length > 1 && (
            <Badge tone="accent">{selectedIds.length.toLocaleString('en')} selected</Badge>
          )}
        </>
      }
    >
      <Loaded query={recording}>
        {(shown) => (
          <>
            <Timeline
              recording={shown}
              view={spanAround(middleOf(walk), (walk.endUs - walk.startUs) * CONTEXT, shown.durationUs)}
              span={span}
              onSpanChange={retime}
              onPoint={(_, other) => other && onPick(other.id)}
            />
            <Keys title="This walk" bindings={spanKeys(span, shown.durationUs, retime, false)} />
          </>
        )}
      </Loaded>
      {walk.excluded !== null && <Notice>Excluded: {walk.excluded}</Notice>}
      {walk.flags.length > 0 && (
        <Notice tone="warning">{walk.flags.map(({ message }) => message).join('. ')}</Notice>
      )}
      {walk.note && <Notice tone="accent">{walk.note}</Notice>}
      <WalkActions walk={walk} ids={selectedIds} />
    </Card>
  );
}
