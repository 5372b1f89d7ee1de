import type { Call } from '../../src/contract/commands.ts';
import type { Walk } from '../../src/core/walks/walk.ts';

const TRIMMED_US = 100_000;

/** A walk that no cache has seen, among real ones: a slightly shorter span of the same packets. */
export function addWalkLike(
  call: Call,
  { recordingId, startUs, endUs, label, volunteer }: Walk,
): Promise<Walk> {
  return call('walks.add', { recordingId, startUs: startUs + TRIMMED_US, endUs, label, volunteer });
}
