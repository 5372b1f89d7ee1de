import { basename } from 'node:path';
import type { learningCommands, ModelInfo, NewRun } from '../../../contract/features/learning.ts';
import { name } from '../../../contract/fields.ts';
import { walksWithin } from '../../../core/models/footprint.ts';
import { decodeModel, type ModelFile } from '../../../core/models/model-file.ts';
import { validated } from '../../../core/validated.ts';
import type { Service, StudioContext } from '../../context.ts';
import { readModelFile, writeModelFile } from './model-files.ts';

export function createLearningService({ store }: StudioContext): Service<typeof learningCommands> {
  const { runs, models, rooms, walks, sql } = store;

  function keep(run: NewRun, model: ModelFile, file: Uint8Array): ModelInfo {
    return sql.write(() => {
      const roomIds = model.rooms.map((room) => rooms.ensure(validated(name, room)));
      return models.add(runs.add(run), roomIds, model, file);
    });
  }

  return {
    handlers: {
      'runs.save': (run) => runs.add(run),
      'runs.list': (filter) => runs.list(filter),
      'runs.get': ({ id }) => runs.get(id),
      'runs.walks': ({ id }) => runs.walks(id),
      'runs.remove': ({ id }) => runs.remove(id),
      'models.save': ({ run, file, supersede }) =>
        sql.write(() => {
          const saved = keep(run, decodeModel(file), file);
          if (supersede) models.removeForerunners(saved.id);
          return saved;
        }),
      'models.list': () => models.list(),
      'models.file': ({ id }) => models.file(id),
      'models.current': (need) => models.current(need),
      'models.prefer': ({ id }) => models.prefer(id),
      'models.remove': ({ id }) => models.remove(id),
      'models.export': ({ id, path }) => writeModelFile(path, models.file(id), store.path),
      'models.import'({ path }) {
        const { model, bytes } = readModelFile(path);
        const run = { kind: 'import', seed: model.seed, request: { file: basename(path) }, parentId: null };
        // If it learnt from this study's walks, erasing them must erase it too.
        const own = walksWithin(model.trainedOn, walks.list(), new Map(runs.recordingUids()));
        const revisions = own.map(({ revision }) => revision);
        return keep({ ...run, summary: null, result: null, revisions, folds: [] }, model, bytes);
      },
      'recordings.uids': () => runs.recordingUids(),
    },
  };
}
