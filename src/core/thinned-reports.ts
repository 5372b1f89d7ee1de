import type { Progress } from './progress.ts';

const INTERVAL_MS = 60;

/** Drops bare reports that follow too closely. Those that carry more, such as an epoch, always pass. */
export function thinned<P extends Progress>(
  send: (progress: P) => void,
  nowMs: () => number,
): (progress: P) => void {
  let sentAtMs = -INTERVAL_MS;
  return (progress) => {
    const isBare = Object.keys(progress).every((key) => key === 'stage' || key === 'fraction');
    if (isBare && nowMs() - sentAtMs < INTERVAL_MS) return;
    sentAtMs = nowMs();
    send(progress);
  };
}
