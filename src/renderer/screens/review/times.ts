export interface Span {
  startUs: number;
  endUs: number;
}

/** "4.5 s" within the first minute, then "12:04.5". */
export function clockTime(timeUs: number): string {
  const tenths = Math.round(timeUs / 1e5);
  const seconds = ((tenths % 600) / 10).toFixed(1).replace(/\.0$/, '');
  return tenths < 600
    ? `${seconds} s`
    : `${Math.floor(tenths / 600)}:${tenths % 600 < 100 ? '0' : ''}${seconds}`;
}

/** A span of that length about `centreUs`, pushed back inside the recording. */
export function spanAround(centreUs: number, lengthUs: number, recordingUs: number): Span {
  const startUs = Math.round(Math.max(0, Math.min(centreUs - lengthUs / 2, recordingUs - lengthUs)));
  return { startUs, endUs: Math.min(recordingUs, startUs + Math.round(lengthUs)) };
}

export function middleOf({ startUs, endUs }: Span): number {
  return (startUs + endUs) / 2;
}

/** Where `span` lies across `view`, for absolute positioning. */
export function placeIn(view: Span, span: Span): { left: string; width: string } {
  const share = (lengthUs: number): string => `${(100 * lengthUs) / (view.endUs - view.startUs)}%`;
  const [startUs, endUs] = [Math.max(span.startUs, view.startUs), Math.min(span.endUs, view.endUs)];
  return { left: share(startUs - view.startUs), width: share(Math.max(0, endUs - startUs)) };
}
