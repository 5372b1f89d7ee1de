import { resolve } from 'node:path';
import { type Client, clientOf, type Endpoint } from '../contract/client.ts';
import { studioCommands } from '../contract/commands.ts';
import { createEventHub } from '../contract/event-hub.ts';
import type { Host, StudioContext } from './context.ts';
import { dispatcher } from './dispatch.ts';
import { JobRunner } from './jobs/job-runner.ts';
import { createCaptureService } from './services/capture/service.ts';
import { createExperimentService } from './services/experiments/service.ts';
import { createExportService } from './services/exports/service.ts';
import { createImportService } from './services/imports/service.ts';
import { createLearningService } from './services/learning/service.ts';
import { createLiveService } from './services/live/service.ts';
import { createNativeService } from './services/native/service.ts';
import { createPeopleService } from './services/people.ts';
import { createRigService } from './services/rig/service.ts';
import { createStudyService } from './services/study.ts';
import { createWalkService } from './services/walks.ts';
import { Store } from './store/store.ts';

/** One open study with every service on it. */
export interface Studio extends Endpoint, Client {
  /** Stops capture and jobs, saves what is in flight, then closes the file. */
  close(): Promise<void>;
}

export function createStudio(studyPath: string, host: Host, { create = false } = {}): Studio {
  const { emit, subscribe } = createEventHub();
  const store = new Store(resolve(studyPath), { create, onChange: () => emit('study.changed', null) });
  store.recordings.recoverAbandoned();
  const jobs = new JobRunner(host.jobThread, store.path, emit);
  const endpoint: Endpoint = { request: (name, input) => dispatch(name, input), subscribe };
  const client = clientOf(endpoint);
  const context: StudioContext = { ...host, store, jobs, emit, on: client.on };

  const study = createStudyService(context);
  const walks = createWalkService(context);
  const people = createPeopleService(context);
  const imports = createImportService(context);
  const exports = createExportService(context);
  const learning = createLearningService(context);
  const experiments = createExperimentService(context);
  const native = createNativeService(context, endpoint.request);
  const rig = createRigService(context);
  const capture = createCaptureService(context, rig);
  const live = createLiveService(context, capture);

  const handlers = {
    ...study.handlers,
    ...walks.handlers,
    ...people.handlers,
    ...imports.handlers,
    ...exports.handlers,
    ...learning.handlers,
    ...experiments.handlers,
    ...native.handlers,
    ...rig.handlers,
    ...capture.handlers,
    ...live.handlers,
  };
  const dispatch = dispatcher(studioCommands, handlers, host.log);

  return {
    ...endpoint,
    ...client,
    async close() {
      try {
        // Each stops before whatever it draws on.
        for (const service of [
          live,
          capture,
          rig,
          native,
          experiments,
          learning,
          exports,
          imports,
          study,
          jobs,
        ]) {
          await service.close?.();
        }
      } finally {
        store.close();
      }
    },
  };
}
