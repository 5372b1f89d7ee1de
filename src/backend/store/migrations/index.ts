import { detectionsSchema } from './v1/detections.ts';
import { learningSchema } from './v1/learning.ts';
import { protocolsSchema } from './v1/protocols.ts';
import { recordingsSchema } from './v1/recordings.ts';
import { walksSchema } from './v1/walks.ts';

/** Step n takes a study from format version n to n + 1. A released step never changes. */
export const MIGRATIONS: readonly string[] = [
  [recordingsSchema, walksSchema, learningSchema, protocolsSchema, detectionsSchema].join(''),
];
