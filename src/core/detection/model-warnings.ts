import type { ModelFile } from '../models/model-file.ts';
import type { Origin } from '../walks/walk.ts';
import { listed } from '../words.ts';

/** Reasons to distrust a model that does fit the packets. What is not known is left out. */
export function modelWarnings(
  { rooms, simulated }: Pick<ModelFile, 'rooms' | 'simulated'>,
  { room, origin }: { room?: string | undefined; origin?: Origin | undefined },
): string[] {
  const warnings: string[] = [];
  if (room !== undefined && !rooms.some((own) => own.toLowerCase() === room.trim().toLowerCase())) {
    warnings.push(
      `This model belongs to ${listed(rooms.map((own) => `“${own}”`))}, not to “${room}”. In another room its directions are no better than chance.`,
    );
  }
  if (simulated && origin === 'captured') {
    warnings.push('This model learnt from simulated or replayed walks, and these routers are real.');
  }
  if (!simulated && origin === 'simulated') {
    warnings.push('This model learnt from real walks, so it does not know the simulated room.');
  }
  return warnings;
}
