import type { Figure } from '../figures/figure.ts';

export interface Confusion {
  kind: 'confusion';
  title: string;
  labels: string[];
  /** [true label][predicted label]. */
  counts: number[][];
  /** The walks behind each cell. */
  walkIds: number[][][];
}

/** A picture with the table of its values. Both are drawn from `picture`, so they cannot disagree. */
export interface Exhibit {
  /** The same in every run that shows this, and the stem of its files. */
  name: string;
  picture: Figure | Confusion;
  caption: string;
  /** Its table is too long to read, so it is only written to a file. */
  long?: boolean;
}

export interface Section {
  title: string;
  introduction: string;
  /** What limits these results, in words for the reader. */
  limits: string[];
  exhibits: Exhibit[];
}
