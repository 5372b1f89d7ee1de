import type { Command } from 'commander';
import { type Inspection, inspectCapture } from '../../backend/import/inspect.ts';
import { readOptions } from '../../contract/features/imports.ts';
import { FORMAT_NAMES } from '../../core/formats/names.ts';
import { validated } from '../../core/validated.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { printResult, textTable } from '../output.ts';
import { addReadOptions, type ReadFlags } from '../read-options.ts';

export function define(command: Command): void {
  addReadOptions(command.description('say what a capture file holds').argument('<file>'))
    .addOption(jsonOption())
    .action(async (file: string, options: JsonOption & ReadFlags) => {
      printResult(options, await inspectCapture(file, validated(readOptions, options)), inWords);
    });
}

function inWords({ format, records, recordsWithCsi, packets, durationS, ...found }: Inspection): string {
  const tally = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([name, count]) => `${name} (${count})`)
      .join(', ');
  const table = textTable([
    ['Format', FORMAT_NAMES[format]],
    ['Records', `${records}, of which ${recordsWithCsi} have CSI`],
    ['Usable packets', packets],
    ['Shapes (tx, rx, tones)', tally(found.shapes)],
    ['Transmitters', tally(found.transmitters) || 'not recorded'],
    [
      'Length',
      durationS ? `${durationS.toFixed(2)} s at ${(packets / durationS).toFixed(1)} packets/s` : 'no clock',
    ],
  ]);
  return [table, ...found.notes].join('\n');
}
