import { dispatcher } from '../../backend/dispatch.ts';
import { wander } from '../../backend/services/live/wanderer.ts';
import { type RigWatcher, watchRig } from '../../backend/services/live/watch-rig.ts';
import { createRigService } from '../../backend/services/rig/service.ts';
import { callThrough } from '../../contract/client.ts';
import { rigCommands } from '../../contract/features/rig.ts';
import type { DetectionModel } from '../../core/detection/detection-model.ts';
import { modelWarnings } from '../../core/detection/model-warnings.ts';
import type { ModelFile } from '../../core/models/model-file.ts';
import { interruption } from '../interrupt.ts';
import type { JsonOption } from '../options.ts';
import { remark } from '../output.ts';
import { applyRigOptions, type RigOptions } from '../rig-options.ts';
import { commandLineHost } from '../with-studio.ts';
import { printedEvent } from './printed-event.ts';

export interface DetectOptions extends RigOptions, JsonOption {
  room?: string;
  events?: number;
}

/** One line of JSON an event, until Ctrl+C, until there have been enough, or until nobody is reading. */
export async function detectOnRig(
  file: ModelFile,
  model: DetectionModel,
  options: DetectOptions,
): Promise<void> {
  const host = commandLineHost();
  const rig = createRigService({ ...host, emit() {} });
  const stopped = Promise.withResolvers<void>();
  void interruption().then(stopped.resolve);
  process.stdout.on('error', () => stopped.resolve());
  let [wanted, endWandering] = [options.events ?? Infinity, (): void => {}];
  try {
    await applyRigOptions(callThrough(dispatcher(rigCommands, rig.handlers, host.log)), options);
    const source = await rig.openSource();
    for (const warning of modelWarnings(file, { room: options.room, origin: source.origin })) remark(warning);
    source.stage?.setScene(options.room ?? file.rooms[0]!, null);
    const watcher: RigWatcher = {
      started() {
        remark('Watching for walks. Ctrl+C stops.');
        const { stage } = source;
        if (!stage) return;
        endWandering = wander(host.clock, file.fit.labels, (label, durationS) => {
          remark(`The simulated volunteer walks ${label}.`);
          stage.walk(label, durationS);
        });
      },
      event(event) {
        if (wanted-- > 0)
          console.log(JSON.stringify({ ...printedEvent(event), time: new Date(), origin: source.origin }));
        if (wanted === 0) stopped.resolve();
      },
      trouble: (reason) => remark(reason ? `Nothing can be detected. ${reason}` : 'Watching again.'),
    };
    await watchRig({ source, model, clock: host.clock }, watcher, stopped.promise);
  } finally {
    endWandering();
    await rig.close();
  }
}
