import { useAnswer } from '../../queries.ts';

/** The number of included walks for each room or volunteer. */
export function useWalkCounts(by: 'room' | 'volunteer'): ReadonlyMap<string | null, number> {
  const counts = new Map<string | null, number>();
  for (const row of useAnswer('walks.tally').data ?? [])
    counts.set(row[by], (counts.get(row[by]) ?? 0) + row.walks);
  return counts;
}
