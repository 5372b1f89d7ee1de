import { range } from '../../../core/math/statistics.ts';

const DIGITS = range(9).map((index) => String(index + 1));

export interface VolunteerKeys {
  keyOf: Map<string, string>;
  /** The first key left over, and the code of the volunteer that it would add. */
  spare: { key: string; code: string } | undefined;
}

/** A code that ends in a number from 1 to 9, such as V3 or P03, gets that key. The others share the rest. */
export function volunteerKeys(codes: readonly string[]): VolunteerKeys {
  const keyOf = new Map<string, string>();
  const free = new Set(DIGITS);
  for (const code of codes) {
    const number = String(Number(/\d+$/.exec(code)?.[0]));
    if (free.delete(number)) keyOf.set(code, number);
  }
  for (const code of codes) {
    const [key] = free;
    if (key && !keyOf.has(code) && free.delete(key)) keyOf.set(code, key);
  }
  const [key] = free;
  return { keyOf, spare: key ? { key, code: `V${key}` } : undefined };
}
