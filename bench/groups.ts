import { capture } from './groups/capture.ts';
import { classifiers } from './groups/classifiers.ts';
import { network } from './groups/cnn.ts';
import { decoding } from './groups/decoding.ts';
import { firstLaunch } from './groups/first-launch.ts';
import { importing } from './groups/importing.ts';
import { motion } from './groups/motion.ts';
import { retraining } from './groups/retraining.ts';
import { scale } from './groups/scale.ts';
import { screens } from './groups/screens.ts';
import { verbs } from './groups/verbs.ts';

export const GROUPS = {
  classifiers,
  import: importing,
  decode: decoding,
  motion,
  cnn: network,
  retrain: retraining,
  capture,
  launch: firstLaunch,
  scale,
  verbs,
  screens,
};

export type GroupName = keyof typeof GROUPS;
