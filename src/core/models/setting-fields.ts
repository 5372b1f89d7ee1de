import { DETAIL_RULES } from '../dsp/wavelet-transform.ts';
import { WAVELETS } from '../dsp/wavelets.ts';
import { INPUTS } from './paper/settings.ts';
import { defaultSpec, MODEL_NAMES, type ModelSpec } from './spec.ts';

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;
export type SettingName = KeysOfAny<ModelSpec['settings']>;
export type SettingValue = number | number[] | boolean | string | null;

export interface SettingField {
  label: string;
  help: string;
  /** A list is of whole numbers; names are the choices. */
  type: 'number' | 'list' | 'switch' | readonly string[];
}

/** Every model's settings, as flags and forms present them. */
export const SETTING_FIELDS: Record<SettingName, SettingField> = {
  regularisation: { label: 'Regularisation', help: 'the ridge penalty', type: 'number' },
  input: { label: 'Input', help: 'what the features are made of', type: INPUTS },
  tune: { label: 'Tune', help: 'search the settings by 10 folds inside the training walks', type: 'switch' },
  cost: { label: 'Cost C', help: 'the cost of a walk inside the margin', type: 'number' },
  trees: { label: 'Trees', help: 'how many trees', type: 'number' },
  maxDepth: { label: 'Depth', help: 'the greatest depth of a tree', type: 'number' },
  neighbours: { label: 'Neighbours', help: 'how many walks vote', type: 'number' },
  weighting: { label: 'Weighting', help: 'how votes are weighted', type: ['distance', 'uniform'] },
  epochs: { label: 'Epochs', help: 'passes over the training walks', type: 'number' },
  batchSize: { label: 'Batch size', help: 'walks in each step', type: 'number' },
  learningRate: { label: 'Learning rate', help: 'the step size of Adam', type: 'number' },
  filters: { label: 'Filters', help: 'the filters of each convolution', type: 'list' },
  units: { label: 'Units', help: 'the units of each dense layer', type: 'list' },
  tones: { label: 'Tones', help: 'the tone indices to keep, from 0', type: 'list' },
  calibratePhase: { label: 'Calibrate phase', help: 'take out each packet’s phase slope', type: 'switch' },
  hampelHalfWindow: { label: 'Hampel half-window', help: 'in packets; 0 turns it off', type: 'number' },
  hampelSigmas: { label: 'Hampel sigmas', help: 'how far out an outlier lies', type: 'number' },
  wavelet: { label: 'Wavelet', help: 'the wavelet to denoise with', type: WAVELETS },
  waveletLevel: { label: 'Wavelet level', help: 'levels of detail; 0 turns it off', type: 'number' },
  waveletDetails: { label: 'Wavelet details', help: 'what becomes of the detail', type: DETAIL_RULES },
};

export function settingsOf({ settings }: ModelSpec): Map<SettingName, SettingValue> {
  return new Map(Object.entries(settings) as [SettingName, SettingValue][]);
}

export function settingInWords(value: SettingValue | undefined): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return Array.isArray(value) ? value.join(', ') : String(value ?? 'default');
}

/** "SVM", or "SVM (input phase, tune on)" where settings differ from the defaults. */
export function specInWords(spec: ModelSpec): string {
  const defaults = settingsOf(defaultSpec(spec.kind));
  const changes = [...settingsOf(spec)]
    .filter(([name, value]) => String(value) !== String(defaults.get(name)))
    .map(([name, value]) => `${SETTING_FIELDS[name].label.toLowerCase()} ${settingInWords(value)}`);
  return MODEL_NAMES[spec.kind] + (changes.length ? ` (${changes.join('; ')})` : '');
}

/** "32, 64" or "32 64" as numbers; null if it is anything else. */
export function parseList(text: string): number[] | null {
  const items = text.split(/[\s,;]+/).filter(Boolean);
  return items.length > 0 && items.every((item) => /^\d+$/.test(item)) ? items.map(Number) : null;
}
