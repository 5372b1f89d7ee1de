import { type Command, Option } from 'commander';
import { nodeJob } from '../../backend/node-job.ts';
import { readModelFile } from '../../backend/services/learning/model-files.ts';
import { loadDetectionModel } from '../../core/detection/detection-model.ts';
import { Failure } from '../../core/failure.ts';
import { CHIPS } from '../../core/formats/nexmon/chips.ts';
import { detectInFile, type FileOptions } from '../detect/in-file.ts';
import type { WatchOptions } from '../detect/on-rig.ts';
import { jsonOption, parseNumber, parseWholeNumber } from '../options.ts';
import { showProgress } from '../output.ts';
import { addRigOptions, ROLE_WORDS } from '../rig-options.ts';

type Options = FileOptions & WatchOptions;

const FOR_EITHER = ['room', 'json', 'transmitter'];
const FOR_A_FILE = ['rate', 'chip'];

export function define(command: Command): void {
  command
    .description('find walks with no cue, in a capture or live from the rig')
    .argument('<model>', 'a motion model')
    .argument(
      '[file]',
      'a continuous capture; without one, the rig is watched and each event is a line of JSON',
    )
    .option('--room <name>', 'where the packets come from, to be warned if the model belongs elsewhere')
    .option('--rate <hz>', 'packets a second in a file with no clock (default: 20)', parseNumber)
    .addOption(new Option('--chip <name>', 'the chip of a Nexmon file (default: by its tag)').choices(CHIPS))
    .option('--events <count>', 'stop watching the rig after this many', parseWholeNumber)
    .addOption(jsonOption());
  const transmitter = new Option(
    '--transmitter <which>',
    'the router that sends; or with a file, the MAC whose packets to keep (default: the commonest)',
  );
  addRigOptions(command, transmitter).action(
    async (modelPath: string, path: string | undefined, options: Options) => {
      refuseNonsense(path !== undefined, options);
      const { model: file } = readModelFile(modelPath);
      const model = await loadDetectionModel(file, nodeJob(showProgress));
      if (path !== undefined) return detectInFile(file, model, path, options);
      const { detectOnRig } = await import('../detect/on-rig.ts');
      return detectOnRig(file, model, options);
    },
  );
}

function refuseNonsense(hasFile: boolean, options: Options): void {
  if (options.events === 0) throw new Failure('bad-input', '--events must be 1 or more.');
  if (!hasFile && options.transmitter !== undefined && !Object.hasOwn(ROLE_WORDS, options.transmitter)) {
    throw new Failure('bad-input', 'With no file, --transmitter must be access-point or client.');
  }
  if (
    Object.keys(options).every((name) => FOR_EITHER.includes(name) || FOR_A_FILE.includes(name) === hasFile)
  )
    return;
  throw hasFile
    ? new Failure('bad-input', 'Both a file and options for a rig were given.', 'Leave out one or the other.')
    : new Failure('bad-input', '--rate and --chip are for a file, and none was given.');
}
