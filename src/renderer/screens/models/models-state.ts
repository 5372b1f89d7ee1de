import type { SplitKind } from '../../../core/evaluation/splits.ts';
import type { SettingName, SettingValue } from '../../../core/models/setting-fields.ts';
import type { ModelKind } from '../../../core/models/spec.ts';
import { Observable, useObservable } from '../../observable.ts';

export type View = 'result' | 'models' | 'runs';

/** No room can have a blank name. */
export const POOLED = '';

export interface ModelsState {
  view: View;
  /** Null shows the chosen room's latest. */
  openedRunId: number | null;
  /** Null until the user chooses. */
  room: string | null;
  simulated: boolean;
  kind: ModelKind;
  /** Those that the user has changed. Kinds share the settings that they have in common. */
  settings: Partial<Record<SettingName, SettingValue>>;
  split: SplitKind | 'none';
  /** Null leaves the default. */
  folds: number | null;
  repeats: number | null;
  trainPercent: number | null;
  seed: number | null;
  native: boolean;
}

/** Outlasts the screen, so that a visit to Review loses nothing. */
const state = new Observable<ModelsState>({
  view: 'result',
  openedRunId: null,
  room: null,
  simulated: false,
  kind: 'motion',
  settings: {},
  split: 'volunteer',
  folds: null,
  repeats: null,
  trainPercent: null,
  seed: null,
  native: false,
});

export function useModelsState(): ModelsState {
  return useObservable(state);
}

export function changeModelsState(change: Partial<ModelsState>): void {
  state.set({ ...state.get(), ...change });
}

export function openRun(runId: number): void {
  changeModelsState({ view: 'result', openedRunId: runId });
}
