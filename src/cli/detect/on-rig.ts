import { systemClock } from '../../backend/clock.ts';
import { wander } from '../../backend/services/live/wanderer.ts';
import { type RigWatcher, watchRig } from '../../backend/services/live/watch-rig.ts';
import type { RigService } from '../../backend/services/rig/service.ts';
import type { Source, Stage } from '../../backend/sources/source.ts';
import type { Call } from '../../contract/commands.ts';
import type { DetectionModel } from '../../core/detection/detection-model.ts';
import { modelWarnings } from '../../core/detection/model-warnings.ts';
import type { ModelFile } from '../../core/models/model-file.ts';
import { interruption } from '../interrupt.ts';
import { remark } from '../output.ts';
import { applyRigOptions, type RigOptions } from '../rig-options.ts';
import { withRig } from '../with-rig.ts';
import { printedEvent } from './printed-event.ts';

export interface WatchOptions extends RigOptions {
  room?: string;
  events?: number;
}

/** One line of JSON an event, until Ctrl+C, until there have been enough, or until nobody is reading. */
export function detectOnRig(file: ModelFile, model: DetectionModel, options: WatchOptions): Promise<void> {
  const stopped = Promise.withResolvers<void>();
  void interruption().then(stopped.resolve);
  process.stdout.on('error', () => stopped.resolve());
  const watch = async (call: Call, rig: RigService): Promise<void> => {
    await applyRigOptions(call, options);
    const source = await rig.openSource();
    const { origin, stage } = source;
    for (const warning of modelWarnings(file, { room: options.room, origin })) remark(warning);
    let endWandering: (() => void) | null = null;
    const watcher: RigWatcher = {
      started() {
        remark('Watching for walks. Ctrl+C stops.');
        endWandering = stage && sendVolunteerBy(stage, options.room ?? file.rooms[0]!, file.fit.labels);
      },
      event: eventPrinter(source, options.events ?? Infinity, stopped.resolve),
      trouble: (reason) => remark(reason ? `Nothing can be detected. ${reason}` : 'Watching again.'),
    };
    await watchRig({ source, model, clock: systemClock }, watcher, stopped.promise).finally(() =>
      endWandering?.(),
    );
  };
  return withRig(watch, { stopsItself: true });
}

function eventPrinter({ origin }: Source, wanted: number, enough: () => void): RigWatcher['event'] {
  let printed = 0;
  return (event) => {
    if (printed === wanted) return;
    console.log(JSON.stringify({ ...printedEvent(event), time: new Date(), origin }));
    if (++printed === wanted) enough();
  };
}

function sendVolunteerBy(stage: Stage, room: string, labels: readonly string[]): () => void {
  stage.setScene(room, null);
  return wander(systemClock, labels, (label, durationS) => {
    remark(`The simulated volunteer walks ${label}.`);
    stage.walk(label, durationS);
  });
}
