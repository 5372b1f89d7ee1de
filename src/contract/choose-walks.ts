import { z } from 'zod';
import { type Selection, selectWalks } from '../core/evaluation/selection.ts';
import { Failure } from '../core/failure.ts';
import { listed } from '../core/words.ts';
import type { Call } from './commands.ts';
import { name } from './fields.ts';

export const walkChoice = z.object({
  /** Without one, all rooms are pooled. */
  room: name.optional(),
  simulated: z.boolean().optional(),
  shape: z.string().optional(),
});
export type WalkChoice = z.output<typeof walkChoice>;

/** The study's walks that may stand in one figure or model. */
export async function chooseWalks(call: Call, { room, ...preference }: WalkChoice): Promise<Selection> {
  const walks = await call('walks.list', { room });
  if (room === undefined || walks.length > 0) return selectWalks(walks, preference);
  const rooms = new Set((await call('walks.tally')).map((tally) => `“${tally.room}”`));
  throw new Failure(
    'not-found',
    `This study has no walks in a room named “${room}”.`,
    rooms.size ? `It has walks in ${listed(rooms)}.` : 'Record or import some first.',
  );
}
