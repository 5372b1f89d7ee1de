import { type Command, Option } from 'commander';
import { nodeJob } from '../../backend/node-job.ts';
import { checkModelDestination } from '../../backend/services/learning/model-files.ts';
import { learningTasks } from '../../contract/tasks/learning.ts';
import { learntJson } from '../learning/learnt-json.ts';
import { addLearningOptions, requestOf } from '../learning/options.ts';
import { learntInWords, paragraphs } from '../learning/scores-text.ts';
import { type JsonOption, jsonOption, type StudyOption, studyOption } from '../options.ts';
import { printResult, showProgress } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options extends StudyOption, JsonOption {
  out?: string;
}

export function define(command: Command): void {
  command
    .description('train a model on all of the walks, and save it in the study')
    .addOption(studyOption())
    .option('--out <model>', 'also write it to this file')
    .addOption(jsonOption());
  addLearningOptions(command, new Option('--split <kind>', 'score it first, holding this out'));
  command.action(async (options: Options) => {
    const { study, out } = options;
    const request = requestOf(command);
    if (out !== undefined) checkModelDestination(out);
    const learnt = await withStudio(study, async ({ call }) => {
      const trained = await learningTasks.train(call, request, nodeJob(showProgress));
      if (out !== undefined) await call('models.export', { id: trained.model.id, path: out });
      return trained;
    });
    const { id, trained, labels } = learnt.model;
    const saved = `Saved as model ${id} of the study${out === undefined ? '' : `, and in ${out}`}.`;
    printResult(options, { trained, modelId: id, labels, out, ...learntJson(request, learnt) }, () =>
      paragraphs(learntInWords(request, learnt), saved),
    );
  });
}
