import { type PointerEvent, type ReactElement, useRef, useState } from 'react';
import styles from './timeline.module.css';
import { placeIn, type Span } from './times.ts';

const SHORTEST_SPAN_US = 100_000;

type Grip = 'start' | 'end' | 'both';

/** The span with one or both ends shifted, kept within `bounds`. */
export function shifted({ startUs, endUs }: Span, grip: Grip, byUs: number, bounds: Span): Span {
  const earliest = grip === 'end' ? startUs + SHORTEST_SPAN_US - endUs : bounds.startUs - startUs;
  const latest = grip === 'start' ? endUs - SHORTEST_SPAN_US - startUs : bounds.endUs - endUs;
  const shiftUs = Math.round(Math.min(latest, Math.max(earliest, byUs)));
  return {
    startUs: startUs + (grip === 'end' ? 0 : shiftUs),
    endUs: endUs + (grip === 'start' ? 0 : shiftUs),
  };
}

/** Drag the middle to move it, or an edge to trim it. The change is told once, on release. */
export function SpanEditor({
  view,
  span,
  onChange,
}: {
  view: Span;
  span: Span;
  onChange(span: Span): void;
}): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [drag, setDrag] = useState<{ grip: Grip; fromX: number; span: Span } | null>(null);
  const grab = (grip: Grip) => (event: PointerEvent) => {
    event.stopPropagation();
    frame.current!.setPointerCapture(event.pointerId);
    setDrag({ grip, fromX: event.clientX, span });
  };
  const move = ({ clientX }: PointerEvent): void => {
    if (!drag) return;
    const byUs =
      ((clientX - drag.fromX) / frame.current!.parentElement!.clientWidth) * (view.endUs - view.startUs);
    setDrag({ ...drag, span: shifted(span, drag.grip, byUs, view) });
  };
  const release = (): void => {
    if (drag && (drag.span.startUs !== span.startUs || drag.span.endUs !== span.endUs)) onChange(drag.span);
    setDrag(null);
  };
  return (
    <div
      ref={frame}
      className={styles.span}
      style={placeIn(view, drag?.span ?? span)}
      data-testid="span"
      onPointerDown={grab('both')}
      onPointerMove={move}
      onLostPointerCapture={release}
    >
      <div onPointerDown={grab('start')} />
      <div onPointerDown={grab('end')} />
    </div>
  );
}
