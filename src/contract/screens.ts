/** In the order of the sidebar and the native menu. */
export const SCREEN_NAMES = [
  'capture',
  'live',
  'review',
  'signal',
  'models',
  'experiments',
  'import',
  'export',
  'rig',
  'study',
] as const;

export type ScreenName = (typeof SCREEN_NAMES)[number];
