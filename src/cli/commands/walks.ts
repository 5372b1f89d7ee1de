import type { Command } from 'commander';
import type { Walk } from '../../core/walks/walk.ts';
import { type JsonOption, jsonOption, type StudyOption, studyOption } from '../options.ts';
import { printResult, textTable } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options extends StudyOption, JsonOption {
  room?: string;
  volunteer?: string;
  label?: string;
}

export function define(command: Command): void {
  command
    .description("list a study's walks")
    .addOption(studyOption())
    .option('--room <name>', 'only those in this room')
    .option('--volunteer <code>', "only this volunteer's")
    .option('--label <label>', 'only those with this label')
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const { study, room, volunteer, label } = options;
      const walks = await withStudio(study, ({ call }) => call('walks.list', { room, volunteer, label }));
      printResult(options, walks, inWords);
    });
}

function inWords(walks: Walk[]): string {
  if (walks.length === 0) return 'No walks.';
  const rows = walks.map(({ id, room, volunteer, label, packets, origin, excluded, flags }) => {
    const remarks = excluded ? 'excluded' : flags.map((flag) => flag.kind).join(', ');
    return [id, room, volunteer ?? '-', label, packets, origin, remarks];
  });
  return textTable([['Walk', 'Room', 'Volunteer', 'Label', 'Packets', 'Origin', 'Remarks'], ...rows]);
}
