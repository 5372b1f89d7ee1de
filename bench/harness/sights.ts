import type { Sight } from './sight.ts';

export const cue = (words: RegExp): Sight => ['[aria-label="Cue"] h2', words];
export const walkDetail = (id: number): Sight => ['main h2', new RegExp(`^Walk ${id}\\b`)];
export const paragraph = (words: RegExp): Sight => ['p', words];

/** With the grid of the room's walks. */
export const CAPTURE_SCREEN: Sight = ['table[aria-label^="Walks by volunteer"]'];
export const REVIEW_SCREEN: Sight = ['canvas[aria-label^="Heatmap"]'];
export const MODELS_SCREEN: Sight = ['form[aria-label="Train a model"]'];
export const IMPORT_SCREEN: Sight = ['button', /^Choose files/];
