import type { Command } from 'commander';
import { readModelFile } from '../../backend/services/learning/model-files.ts';
import type { WalkChoice } from '../../contract/choose-walks.ts';
import type { Predicted } from '../../contract/tasks/learning/predict.ts';
import { shareInWords } from '../../core/evaluation/score-names.ts';
import { addWalkOptions } from '../learning/options.ts';
import { accuracyInWords, paragraphs, SIMULATED_MARK, scoreTables } from '../learning/scores-text.ts';
import { type JsonOption, jsonOption, type StudyOption, studyOption } from '../options.ts';
import { printResult, textTable } from '../output.ts';
import { runTaskOnStudy } from '../run-task.ts';

export function define(command: Command): void {
  command
    .description("label a study's walks with a model, and score it against their own labels")
    .argument('<model>', 'a model file')
    .addOption(studyOption());
  addWalkOptions(command)
    .addOption(jsonOption())
    .action(async (path: string, options: StudyOption & JsonOption & WalkChoice) => {
      const { study, room, simulated } = options;
      const { model } = readModelFile(path);
      printResult(options, await runTaskOnStudy(study, 'predict', { model, room, simulated }), inWords);
    });
}

/** The score comes last, where the eye lands after a long list. */
function inWords(result: Predicted): string {
  const rows = result.predictions.map(({ id, room, volunteer, label, predicted, confidence }) => [
    ...[id, room, volunteer ?? '-', label, predicted],
    ...[shareInWords(confidence), predicted === label ? '' : 'wrong'],
  ]);
  return paragraphs(
    textTable([['Walk', 'Room', 'Volunteer', 'Label', 'Predicted', 'Confidence'], ...rows]),
    scoreTables(result),
    `Accuracy: ${accuracyInWords(result)}`,
    result.simulated && SIMULATED_MARK,
    result.notes.join('\n'),
  );
}
