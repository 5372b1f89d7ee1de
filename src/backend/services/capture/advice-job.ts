import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { expose } from 'comlink';
import { decodeModel, loadModel } from '../../../core/models/model-file.ts';
import type { Prediction, Predictor } from '../../../core/models/pipeline.ts';
import type { JobContext } from '../../jobs/jobs.ts';
import { portEndpoint } from '../../jobs/port-endpoint.ts';
import { nodeJob } from '../../node-job.ts';
import type { Stretch } from '../../store/packets.ts';

export interface Advice {
  load(modelId: number): Promise<void>;
  predict(modelId: number, stretch: Stretch): Promise<Prediction>;
}

/** Keeps one model loaded and answers for it, until the port is closed. */
export async function advise({ store }: JobContext, port: MessagePort): Promise<void> {
  let loaded: { modelId: number; predictor: Promise<Predictor> } | undefined;

  function predictorFor(modelId: number): Promise<Predictor> {
    if (loaded?.modelId === modelId) return loaded.predictor;
    const model = decodeModel(store.models.file(modelId));
    loaded?.predictor.then((old) => old.dispose()).catch(() => {});
    loaded = {
      modelId,
      predictor: loadModel(
        model,
        nodeJob(() => {}),
      ),
    };
    return loaded.predictor;
  }

  const advice: Advice = {
    load: async (modelId) => void (await predictorFor(modelId)),
    async predict(modelId, stretch) {
      const predictor = await predictorFor(modelId);
      return (await predictor.predict([store.packets.read(stretch)!]))[0]!;
    },
  };
  expose(advice, portEndpoint(port));
  await once(port, 'close');
}
