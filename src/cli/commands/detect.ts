import type { Command } from 'commander';
import { nodeJob } from '../../backend/node-job.ts';
import { readModelFile } from '../../backend/services/learning/model-files.ts';
import { loadDetectionModel } from '../../core/detection/detection-model.ts';
import { Failure } from '../../core/failure.ts';
import { detectInFile } from '../detect/in-file.ts';
import { type DetectOptions, detectOnRig } from '../detect/on-rig.ts';
import { jsonOption, parseWholeNumber } from '../options.ts';
import { showProgress } from '../output.ts';
import { addRigOptions } from '../rig-options.ts';

const FILE_OPTIONS: readonly string[] = ['room', 'json'];

export function define(command: Command): void {
  command
    .description('find walks with no cue, in a capture or live from the rig')
    .argument('<model>', 'a motion model')
    .argument(
      '[file]',
      'a continuous capture; without one, the rig is watched and each event is a line of JSON',
    )
    .option('--room <name>', 'where the packets come from, to be warned if the model belongs elsewhere')
    .option('--events <count>', 'stop watching the rig after this many', parseWholeNumber)
    .addOption(jsonOption());
  addRigOptions(command).action(
    async (modelPath: string, path: string | undefined, options: DetectOptions) => {
      if (path !== undefined && Object.keys(options).some((option) => !FILE_OPTIONS.includes(option))) {
        throw new Failure(
          'bad-input',
          'Both a file and options for a rig were given.',
          'Leave out one or the other.',
        );
      }
      if (options.events === 0) throw new Failure('bad-input', '--events must be 1 or more.');
      const { model: file } = readModelFile(modelPath);
      const model = await loadDetectionModel(file, nodeJob(showProgress));
      await (path === undefined
        ? detectOnRig(file, model, options)
        : detectInFile(file, model, path, options));
    },
  );
}
