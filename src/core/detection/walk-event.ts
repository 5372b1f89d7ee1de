/** A walk found in a stream, on that stream's clock. */
export interface WalkEvent {
  startUs: number;
  endUs: number;
  /** The time of the last packet that the detector had seen when it told of the walk. */
  toldUs: number;
  /** The likeliest direction, even when it is not sure. */
  label: string;
  /** The chance that `label` is right. */
  confidence: number;
  sure: boolean;
}

export const UNSURE = 'unsure';

/** A direction is given only if it is likelier than all the others together. */
export const SURE_ABOVE = 0.5;

/** The direction, or "unsure". */
export function verdictOf({ label, sure }: Pick<WalkEvent, 'label' | 'sure'>): string {
  return sure ? label : UNSURE;
}
