import { z } from 'zod';

export const id = z.int().positive();

/** A room's name or a volunteer's code. The study matches them whatever their letter case. */
export const name = z
  .string()
  .trim()
  .normalize()
  .min(1, 'must not be blank')
  .max(100)
  .regex(/^\P{Cc}*$/u, 'must be one line of text');

export const label = name.toLowerCase();

export const freeText = z.string().trim().max(10_000);

export const path = z.string().min(1).max(4096);

/** Chosen by the caller of a long command, to follow its progress and to cancel it. */
export const jobId = z.string().max(100).optional();

export const timeUs = z.int().nonnegative();
