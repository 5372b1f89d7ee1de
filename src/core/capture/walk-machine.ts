export interface Cue {
  label: string;
  countdownS: number;
  durationS: number;
}

/** `settling` waits for the last packets of a walk that is over. Times are on the recording's clock. */
export type WalkState<C extends Cue = Cue> =
  | { phase: 'idle' }
  | { phase: 'countdown' | 'walking' | 'settling' | 'saving'; cue: C; startUs: number; endUs: number };

export type WalkEvent<C extends Cue = Cue> =
  | { type: 'cue'; cue: C; nowUs: number }
  /** Every packet before `settledUs` that will ever come has been committed. */
  | { type: 'tick'; nowUs: number; settledUs: number }
  | { type: 'cancel' }
  | { type: 'saved' };

export const IDLE = { phase: 'idle' } as const;

/** The same object if the event changes nothing. No event moves it by more than one phase. */
export function nextWalkState<C extends Cue>(state: WalkState<C>, event: WalkEvent<C>): WalkState<C> {
  if (state.phase === 'idle') {
    return event.type === 'cue' ? timed('countdown', event.cue, event.nowUs, event.cue.countdownS) : state;
  }
  if (state.phase === 'saving') return event.type === 'saved' ? IDLE : state;
  if (state.phase === 'settling') {
    return event.type === 'tick' && event.settledUs >= state.endUs ? { ...state, phase: 'saving' } : state;
  }
  if (event.type === 'cancel') return IDLE;
  if (event.type !== 'tick' || event.nowUs < state.endUs) return state;
  // The volunteer starts on seeing the cue, so a late tick delays the walk and does not shorten it.
  if (state.phase === 'countdown') return timed('walking', state.cue, event.nowUs, state.cue.durationS);
  return { ...state, phase: 'settling' };
}

function timed<C extends Cue>(
  phase: 'countdown' | 'walking',
  cue: C,
  startUs: number,
  lengthS: number,
): WalkState<C> {
  return { phase, cue, startUs, endUs: startUs + Math.round(lengthS * 1e6) };
}
