import { z } from 'zod';

export const motionSettings = z.object({
  /** The ridge penalty, beside features of unit length. */
  regularisation: z.number().min(0.001).max(100).default(0.2),
});
export type MotionSettings = z.output<typeof motionSettings>;
