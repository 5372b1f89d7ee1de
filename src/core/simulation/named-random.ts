import { type Random, seededRandom } from '../math/random.ts';

/** The same names always give the same numbers. Names are hashed with FNV-1a. */
export function namedRandom(...names: readonly (string | number | null)[]): Random {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(names))
    hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return seededRandom(hash);
}
