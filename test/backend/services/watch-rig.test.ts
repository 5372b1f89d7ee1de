import { expect, it } from 'vitest';
import { watchRig } from '../../../src/backend/services/live/watch-rig.ts';
import type { WalkEvent } from '../../../src/core/detection/walk-event.ts';
import { trainedOn } from '../../support/detection/trained.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { ScriptedSource } from '../../support/scripted-source.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';

it('reports a lost link and nothing else, and then finds walks again', async () => {
  const model = await trainedOn(simulatedTakes({ repeats: 2 }));
  const clock = new ManualClock();
  const source = new ScriptedSource(clock);
  const [events, troubles] = [[] as WalkEvent[], [] as (string | null)[]];
  const stopped = Promise.withResolvers<void>();
  const watching = watchRig(
    { source, model, clock },
    { started() {}, event: (event) => events.push(event), trouble: (reason) => troubles.push(reason) },
    stopped.promise,
  );
  await clock.pass(3);
  source.pullLink();
  await clock.pass(20);
  source.restoreLink();
  await clock.pass(3);
  source.stage.walk('left', 5);
  await clock.pass(8);
  stopped.resolve();
  await watching;
  expect(troubles).toEqual(['The cable was pulled.', null]);
  expect(events).toMatchObject([{ label: 'left' }]);
  expect(events[0].startUs).toBeGreaterThan(23e6);
});
