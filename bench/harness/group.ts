import type { Requirement } from '../../test/support/requirements.ts';
import type { Inputs } from '../inputs/inputs.ts';
import type { Row } from './row.ts';
import type { Scratch } from './scratch.ts';

export interface Setting {
  inputs: Inputs;
  /** Emptied when the group ends. */
  scratch: Scratch;
  huge: boolean;
}

/** Measurements that are run together, by name. It is skipped where something that it needs is absent. */
export interface Group {
  title: string;
  needs: Requirement[];
  measure(setting: Setting): AsyncIterable<Row>;
}
