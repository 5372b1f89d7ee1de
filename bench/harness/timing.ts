import { median, quantile } from '../../src/core/math/statistics.ts';
import { inUnits, type Row } from './row.ts';

export async function secondsFor(work: () => unknown): Promise<number> {
  const startMs = performance.now();
  await work();
  return (performance.now() - startMs) / 1000;
}

/** One after another. */
export async function repeated<Result>(
  runs: number,
  work: (run: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let run = 0; run < runs; run++) results.push(await work(run));
  return results;
}

/** The median of `runs`, after one that is not counted. The peers are timed in the same way. */
export async function warmSeconds(runs: number, work: () => unknown): Promise<number> {
  await work();
  return median(await repeated(runs, () => secondsFor(work)));
}

/** The median, with a note of how slow the slow ones are. */
export function typical(seconds: readonly number[]): Pick<Row, 'ours' | 'note'> {
  const [words, fraction] = seconds.length < 100 ? ['slowest', 1] : ['95th percentile', 0.95];
  const count = inUnits(seconds.length, 'count');
  return { ours: median(seconds), note: `${words} of ${count}: ${inUnits(quantile(seconds, fraction))}` };
}
