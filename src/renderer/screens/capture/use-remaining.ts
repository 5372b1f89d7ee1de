import { useEffect, useMemo, useState } from 'react';

/** Counts `remainingMs` down frame by frame, from when `sentWith` arrived. */
export function useRemainingMs(remainingMs: number, sentWith: object): number {
  const sentAtMs = useMemo(() => sentWith && performance.now(), [sentWith]);
  const [nowMs, setNowMs] = useState(sentAtMs);
  const leftMs = Math.max(0, remainingMs - Math.max(0, nowMs - sentAtMs));
  useEffect(() => {
    if (remainingMs === 0 || nowMs - sentAtMs >= remainingMs) return;
    const frame = requestAnimationFrame(() => setNowMs(performance.now()));
    return () => cancelAnimationFrame(frame);
  }, [remainingMs, nowMs, sentAtMs]);
  return leftMs;
}
