import type { z } from 'zod';
import type { OutputOf } from './command.ts';
import { captureCommands } from './features/capture.ts';
import { experimentCommands } from './features/experiments.ts';
import { exportCommands } from './features/exports.ts';
import { importCommands } from './features/imports.ts';
import { learningCommands } from './features/learning.ts';
import { liveCommands } from './features/live.ts';
import { nativeCommands } from './features/native.ts';
import { peopleCommands } from './features/people.ts';
import { rigCommands } from './features/rig.ts';
import { studyCommands } from './features/study.ts';
import { walkCommands } from './features/walks.ts';
import type { workspaceCommands } from './features/workspace.ts';

/** Everything that can be asked of one open study. */
export const studioCommands = {
  ...studyCommands,
  ...walkCommands,
  ...peopleCommands,
  ...rigCommands,
  ...captureCommands,
  ...importCommands,
  ...exportCommands,
  ...learningCommands,
  ...experimentCommands,
  ...liveCommands,
  ...nativeCommands,
};

type Commands = typeof studioCommands & typeof workspaceCommands;

export type CommandName = keyof Commands;
export type Input<Name extends CommandName> = z.input<Commands[Name]['input']>;
export type Output<Name extends CommandName> = OutputOf<Commands[Name]>;

/** The input as an argument list, empty for a command that takes none. */
export type InputArguments<Name extends CommandName> =
  undefined extends Input<Name> ? [input?: Input<Name>] : [input: Input<Name>];

/** Rejects with a Failure. */
export type Call = <Name extends CommandName>(
  name: Name,
  ...input: InputArguments<Name>
) => Promise<Output<Name>>;
