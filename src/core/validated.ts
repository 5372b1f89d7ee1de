import type { z } from 'zod';
import { Failure } from './failure.ts';

/** Parses outside input, or fails with each field at fault named. */
export function validated<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 5).map(({ path, message }) => {
    const field = path.findLast((step) => typeof step === 'string');
    return field ? `${inWords(field)}: ${message}` : message;
  });
  throw new Failure('bad-input', faults.join('; '));
}

/** "routerHeightM" becomes "router height". */
function inWords(field: string): string {
  return field.replace(/(S|Ms|Us|Hz|M|Cm)$/, '').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
