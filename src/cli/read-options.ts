import { type Command, Option } from 'commander';
import { CHIPS } from '../core/formats/nexmon/chips.ts';

export interface ReadFlags {
  transmitter?: string;
  chip?: (typeof CHIPS)[number];
}

/** For what a capture cannot say for itself. */
export function addReadOptions(command: Command): Command {
  return command
    .option('--transmitter <mac>', 'keep this sender’s packets (default: the commonest)')
    .addOption(
      new Option('--chip <name>', 'the chip of a Nexmon capture (default: by its tag)').choices(CHIPS),
    );
}
