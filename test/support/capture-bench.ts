import { onTestFinished } from 'vitest';
import { dispatcher } from '../../src/backend/dispatch.ts';
import { JobRunner } from '../../src/backend/jobs/job-runner.ts';
import { createCaptureService } from '../../src/backend/services/capture/service.ts';
import { Store } from '../../src/backend/store/store.ts';
import { clientOf } from '../../src/contract/client.ts';
import { createEventHub } from '../../src/contract/event-hub.ts';
import { captureCommands } from '../../src/contract/features/capture.ts';
import { ManualClock } from './manual-clock.ts';
import { ScriptedSource } from './scripted-source.ts';
import { newStudyPath, testHost } from './studio.ts';

/** The capture service on a real study, with a scripted source for its rig. */
export function captureBench({ path = newStudyPath(), clock = new ManualClock(), intervalMs = 50 } = {}) {
  const { emit, subscribe } = createEventHub();
  const host = testHost({ clock, log: { info() {}, error() {} } });
  const store = new Store(path, { create: true, onChange: () => emit('study.changed', null) });
  const jobs = new JobRunner(host.jobThread, path, emit);
  const source = new ScriptedSource(clock, intervalMs);
  const { call, on } = clientOf({ request: (name, input) => request(name, input), subscribe });
  const capture = createCaptureService(
    { ...host, store, jobs, emit, on },
    { openSource: async () => source },
  );
  const request = dispatcher(captureCommands, capture.handlers, host.log);

  async function close() {
    await capture.close?.();
    await jobs.close();
    store.close();
  }
  onTestFinished(close);

  const storedPackets = (recordingId = 1) =>
    [...store.packets.pages({ recordingId, startUs: 0, endUs: Infinity })].flat();
  return { path, clock, store, source, capture, call, on, state: capture.state, storedPackets, close };
}
