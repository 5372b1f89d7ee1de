import { z } from 'zod';
import { command } from '../command.ts';

export const nativeCommands = {
  /** Whether tfjs-node loads on this computer. */
  'native.available': command().returns<boolean>(),
  /** Runs a task in a child process, where tfjs-node can be used. Progress comes as `job.progress`. */
  'native.run': command(
    z.object({ task: z.string(), input: z.unknown(), jobId: z.string() }),
  ).returns<unknown>(),
  'native.cancel': command(z.object({ jobId: z.string() })).returns<void>(),
};
