export interface Progress {
  /** What is being done, in words for the user. */
  stage: string;
  /** 0 to 1 over the whole job. */
  fraction: number;
}

export type OnProgress = (progress: Progress) => void;

/** Reports one step's own 0 to 1 as the stretch `from` to `to` of the whole job. */
export function within<P extends Progress>(
  report: (progress: P) => void,
  from: number,
  to: number,
): (progress: P) => void {
  return (progress) => report({ ...progress, fraction: from + progress.fraction * (to - from) });
}
