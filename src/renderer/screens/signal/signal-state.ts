import type { Channel } from '../../../core/features/paper-signal.ts';
import { type SignalSettings, signalSettings } from '../../../core/models/paper/settings.ts';
import { Observable, useObservable } from '../../observable.ts';

export const DEFAULT_SETTINGS: SignalSettings = signalSettings.parse({});

interface SignalState {
  settings: SignalSettings;
  stream: Channel['stream'];
  /** Null shows the first of the tones that the settings keep. */
  tone: Channel['tone'] | null;
}

/** Outlasts the screen, so that a visit to Review loses nothing. */
const state = new Observable<SignalState>({ settings: DEFAULT_SETTINGS, stream: 0, tone: null });

export function useSignalState(): SignalState {
  return useObservable(state);
}

export function changeSignalState(change: Partial<SignalState>): void {
  state.set({ ...state.get(), ...change });
}
