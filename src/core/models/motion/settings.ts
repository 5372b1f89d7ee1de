import { z } from 'zod';

export const motionSettings = z.object({
  /** The ridge penalty, as a share of the walks' mean squared distance from their centre. */
  regularisation: z.number().min(0.001).max(100).default(0.1),
});
export type MotionSettings = z.output<typeof motionSettings>;
