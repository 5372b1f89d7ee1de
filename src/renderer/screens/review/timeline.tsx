import { type PointerEvent, type ReactElement, useState } from 'react';
import type { Gap, Recording } from '../../../contract/features/walks.ts';
import type { Quantity } from '../../../core/dsp/channel-image.ts';
import type { Walk } from '../../../core/walks/walk.ts';
import { Heatmap } from '../../plots/heatmap.tsx';
import { useAnswer } from '../../queries.ts';
import { ErrorNotice } from '../../ui/feedback.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { LabelTag, labelColour } from '../../ui/label-tag.tsx';
import { Row } from '../../ui/layout.tsx';
import { SpanEditor } from './span-editor.tsx';
import styles from './timeline.module.css';
import { clockTime, middleOf, placeIn, type Span } from './times.ts';

const MOST_COLUMNS = 700;
const MOST_WALKS_DRAWN = 400;
const QUANTITIES = [
  { value: 'change', label: 'Change' },
  { value: 'amplitude', label: 'Amplitude' },
  { value: 'phase', label: 'Phase' },
] as const;

interface Props {
  recording: Recording & { gaps: Gap[] };
  /** The part of the recording that the heatmap shows. */
  view: Span;
  /** The stretch being worked on, which can be dragged and trimmed. */
  span: Span;
  onSpanChange(span: Span): void;
  /** A click on the heatmap or on the strip of the whole recording, with the walk there if any. */
  onPoint(timeUs: number, walk: Walk | undefined): void;
}

/** A stretch of a recording as a heatmap with its walks and gaps, over a strip of the whole. */
export function Timeline({ recording, view, span, onSpanChange, onPoint }: Props): ReactElement {
  const [quantity, setQuantity] = useState<Quantity>('change');
  const { id: recordingId, durationUs, gaps } = recording;
  const whole = { startUs: 0, endUs: durationUs };
  const packets = useAnswer(
    'recordings.read',
    { recordingId, ...view, limit: MOST_COLUMNS },
    { keepLast: true, immutable: true },
  );
  const inView =
    useAnswer('walks.list', { recordingId, during: view, limit: MOST_WALKS_DRAWN }, { keepLast: true })
      .data ?? [];
  const all = useAnswer('walks.list', { recordingId, limit: MOST_WALKS_DRAWN }).data ?? [];

  const pointIn = (shown: Span, walks: Walk[]) => (event: PointerEvent) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const timeUs = shown.startUs + ((event.clientX - left) / width) * (shown.endUs - shown.startUs);
    onPoint(
      timeUs,
      walks.find((walk) => walk.startUs <= timeUs && timeUs < walk.endUs),
    );
  };

  return (
    <div className={styles.timeline}>
      <ErrorNotice error={packets.error} />
      <div className={styles.detail} onPointerDown={pointIn(view, inView)}>
        <div className={styles.labels}>
          {inView.map((walk) => (
            <div
              key={walk.id}
              style={{ ...placeIn(view, walk), borderColor: labelColour(walk.label) }}
              data-excluded={walk.excluded !== null}
            >
              <LabelTag label={walk.label} />
            </div>
          ))}
        </div>
        <div className={styles.plot}>
          {packets.data && <Heatmap series={packets.data} quantity={quantity} />}
          {packets.data === null && <p className="muted">No packets in this stretch.</p>}
          <Gaps gaps={gaps} view={view} />
          <SpanEditor view={view} span={span} onChange={onSpanChange} />
        </div>
      </div>
      <Row justify="space-between" className="muted small">
        <span>{clockTime(view.startUs)}</span>
        <span>{clockTime(middleOf(view))}</span>
        <span>{clockTime(view.endUs)}</span>
      </Row>
      <div className={styles.footer}>
        <div
          className={styles.strip}
          title={`The whole recording, ${clockTime(durationUs)}`}
          onPointerDown={pointIn(whole, all)}
        >
          {all.map((walk) => (
            <i
              key={walk.id}
              style={{ ...placeIn(whole, walk), background: labelColour(walk.label) }}
              data-excluded={walk.excluded !== null}
            />
          ))}
          <Gaps gaps={gaps} view={whole} />
          <div className={styles.window} style={placeIn(whole, view)} />
        </div>
        <Segmented
          label="Heatmap of"
          labelPlace="hidden"
          options={QUANTITIES}
          value={quantity}
          onChange={setQuantity}
        />
      </div>
    </div>
  );
}

function Gaps({ gaps, view }: { gaps: Gap[]; view: Span }): ReactElement[] {
  return gaps
    .filter((gap) => gap.startUs < view.endUs && gap.endUs > view.startUs)
    .map((gap) => (
      <div key={gap.startUs} className={styles.gap} style={placeIn(view, gap)} title={`Gap: ${gap.reason}`} />
    ));
}
