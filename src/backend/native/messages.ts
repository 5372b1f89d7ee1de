import type { Reply } from '../../contract/errors.ts';
import type { TrainingProgress } from '../../core/models/pipeline.ts';

/** The one thing that a child process is started for. */
export type Order = { kind: 'probe' } | { kind: 'task'; task: string; input: unknown };

export type ToChild = Order | { kind: 'answer'; id: number; reply: Reply };

export type FromChild =
  | { kind: 'request'; id: number; name: string; input: unknown }
  | { kind: 'progress'; progress: TrainingProgress }
  | { kind: 'done'; reply: Reply };
