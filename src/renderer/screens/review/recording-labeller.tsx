import { Tag, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Gap, Recording } from '../../../contract/features/walks.ts';
import { capitalised } from '../../../core/words.ts';
import { call } from '../../client.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Keys } from '../../ui/keys.tsx';
import { labelIcon } from '../../ui/label-tag.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { toastError } from '../../ui/toast.tsx';
import { labelKeys, useLabels } from './label-keys.ts';
import { spanKeys } from './span-keys.ts';
import { TextDialog } from './text-dialog.tsx';
import { Timeline } from './timeline.tsx';
import { clockTime, middleOf, type Span, spanAround } from './times.ts';

const FIRST_SPAN_US = 5e6;
const FIRST_VIEW_US = 30e6;

/** A frame to move along a recording, and to turn into a walk with one key. */
export function RecordingLabeller({
  recording,
  atUs,
}: {
  recording: Recording & { gaps: Gap[] };
  atUs: number;
}): ReactElement {
  const { id: recordingId, durationUs } = recording;
  const [span, setSpan] = useState(() => spanAround(atUs + FIRST_SPAN_US / 2, FIRST_SPAN_US, durationUs));
  const [view, setView] = useState(() => spanAround(middleOf(span), FIRST_VIEW_US, durationUs));
  const [naming, setNaming] = useState(false);
  const labels = useLabels();
  const [spanUs, viewUs] = [span.endUs - span.startUs, view.endUs - view.startUs];

  const place = (next: Span): void => {
    setSpan(next);
    if (next.startUs >= view.startUs && next.endUs <= view.endUs) return;
    setView(spanAround(middleOf(next), Math.max(viewUs, next.endUs - next.startUs), durationUs));
  };
  const centreOn = (timeUs: number): void => place(spanAround(timeUs, spanUs, durationUs));
  const zoom = (factor: number): void =>
    setView(spanAround(middleOf(span), Math.max(viewUs * factor, spanUs), durationUs));
  const add = async (label: string): Promise<void> => {
    await call('walks.add', { recordingId, ...span, label });
    centreOn(middleOf(span) + spanUs);
  };
  const addOrToast = (label: string): void => void add(label).catch(toastError);

  return (
    <Card
      title={`${clockTime(span.startUs)} to ${clockTime(span.endUs)}`}
      summary="Put the frame over a walk, by dragging or with the arrow keys, and give it a label."
      actions={
        <>
          <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoom(2)} />
          <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoom(0.5)} />
        </>
      }
      grow
    >
      <Timeline recording={recording} view={view} span={span} onSpanChange={place} onPoint={centreOn} />
      <Row gap={6}>
        <span className="muted">Add as</span>
        {labels.slice(0, 9).map((label, index) => (
          <Button
            key={label}
            size="small"
            icon={labelIcon(label)}
            shortcut={String(index + 1)}
            onClick={() => addOrToast(label)}
          >
            {capitalised(label)}
          </Button>
        ))}
        <Button size="small" icon={Tag} shortcut="L" onClick={() => setNaming(true)}>
          Another label
        </Button>
      </Row>
      <Keys
        title="The frame"
        bindings={[
          ...spanKeys(span, durationUs, place, true),
          {
            keys: ['pageup', 'pagedown'],
            description: 'Move by a screen',
            repeats: true,
            action: (key) => centreOn(middleOf(span) + (key === 'pageup' ? -viewUs : viewUs)),
          },
          {
            keys: ['minus', 'equal'],
            description: 'Zoom out or in',
            action: (key) => zoom(key === 'minus' ? 2 : 0.5),
          },
          ...labelKeys(labels, 'Add a walk labelled', addOrToast),
          { keys: ['l'], description: 'Add a walk under another label', action: () => setNaming(true) },
        ]}
      />
      {naming && (
        <TextDialog
          question={{ title: 'Add a walk', label: 'Label', action: 'Add', suggestions: labels, answer: add }}
          onClose={() => setNaming(false)}
        />
      )}
    </Card>
  );
}
