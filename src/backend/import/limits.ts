import { Failure } from '../../core/failure.ts';

export const LIMITS = {
  fileBytes: 64e9,
  sidecarBytes: 200e6,
  entries: 200_000,
  folderDepth: 32,
  archiveDepth: 3,
  /** Real captures shrink by less than ten times. A small archive may always unpack to `smallArchiveBytes`. */
  expansion: 200,
  smallArchiveBytes: 64e6,
} as const;

export function overLimit(message: string): Failure {
  return new Failure('limit', message, 'Choose the captures themselves, or import them in parts.');
}
