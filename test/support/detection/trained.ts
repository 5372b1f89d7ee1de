import { type DetectionModel, loadDetectionModel } from '../../../src/core/detection/detection-model.ts';
import { examplesOf, roomsOf } from '../../../src/core/evaluation/groups.ts';
import { decodeModel, encodeModel, type ModelFile } from '../../../src/core/models/model-file.ts';
import { prepare } from '../../../src/core/models/prepare.ts';
import { defaultSpec } from '../../../src/core/models/spec.ts';
import { memorySource, quietJob, type Take } from '../memory-source.ts';

const spec = defaultSpec('motion');

/** Prepares the takes once, and gives the default model of any part of them, as read back from its file. */
export async function trainerOf(
  takes: Take[],
): Promise<(keep?: (take: Take) => boolean) => Promise<ModelFile>> {
  const [source, job] = [memorySource(takes), quietJob()];
  const prepared = await prepare(spec, source, job);
  return async (keep = () => true) => {
    const rows = [...takes.keys()].filter((row) => keep(takes[row]));
    const fit = await (await prepared.fit(examplesOf(source.walks, rows), 1, job)).save();
    const about = {
      spec,
      seed: 1,
      rooms: roomsOf(source.walks),
      simulated: true,
      trained: rows.length,
      trainedOn: [],
    };
    return decodeModel(encodeModel({ ...about, fit }));
  };
}

export async function trainedOn(takes: Take[]): Promise<DetectionModel> {
  return loadDetectionModel(await (await trainerOf(takes))(), quietJob());
}

/** Each volunteer's takes in each room, with a model of everyone else's in that room. */
export async function* unseenVolunteers(
  takes: Take[],
): AsyncGenerator<{ own: Take[]; model: DetectionModel }> {
  for (const inRoom of Map.groupBy(takes, ({ room }) => room).values()) {
    const train = await trainerOf(inRoom);
    for (const [unseen, own] of Map.groupBy(inRoom, ({ volunteer }) => volunteer)) {
      yield {
        own,
        model: await loadDetectionModel(await train(({ volunteer }) => volunteer !== unseen), quietJob()),
      };
    }
  }
}
