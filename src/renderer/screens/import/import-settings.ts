import type { Input } from '../../../contract/commands.ts';
import type { Chip } from '../../../core/formats/nexmon/chips.ts';
import type { Mode } from '../../../core/import/cutter.ts';

/** As typed. Blank means no choice. */
export interface ImportSettings {
  pattern: string;
  room: string;
  volunteer: string;
  label: string;
  mode: Mode;
  walkS: number | null;
  rateHz: number | null;
  transmitter: string;
  chip: Chip | '';
}

export const DEFAULT_SETTINGS: ImportSettings = {
  pattern: '',
  room: '',
  volunteer: '',
  label: '',
  mode: 'automatic',
  walkS: null,
  rateHz: null,
  transmitter: '',
  chip: '',
};

export function requestOf(settings: ImportSettings): Omit<Input<'imports.run'>, 'paths'> {
  const stated = (text: string): string | undefined => text.trim() || undefined;
  return {
    pattern: stated(settings.pattern),
    room: stated(settings.room),
    volunteer: stated(settings.volunteer),
    label: stated(settings.label),
    mode: settings.mode,
    walkS: settings.mode === 'fixed-length' ? (settings.walkS ?? undefined) : undefined,
    rateHz: settings.rateHz ?? undefined,
    transmitter: stated(settings.transmitter),
    chip: settings.chip || undefined,
  };
}
