import { verdictOf, type WalkEvent } from '../../core/detection/walk-event.ts';

export interface PrintedEvent {
  startS: number;
  endS: number;
  /** A direction, or "unsure". */
  label: string;
  confidence: number;
  /** The likeliest direction, even when unsure. */
  guess: string;
}

export function printedEvent(event: WalkEvent): PrintedEvent {
  return {
    startS: Math.round(event.startUs / 1000) / 1000,
    endS: Math.round(event.endUs / 1000) / 1000,
    label: verdictOf(event),
    confidence: Math.round(event.confidence * 1000) / 1000,
    guess: event.label,
  };
}
