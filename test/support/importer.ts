import { onTestFinished } from 'vitest';
import { runImport } from '../../src/backend/import/import-job.ts';
import { Store } from '../../src/backend/store/store.ts';
import type { ImportRequest } from '../../src/contract/features/imports.ts';
import { newStudyPath } from './studio.ts';

/** A study to import into, without the wait for a job's thread. It is closed when the test ends. */
export function importer(path = newStudyPath()) {
  const store = new Store(path, { create: true });
  onTestFinished(() => store.close());
  return {
    store,
    run: (chosen: string, options: Partial<ImportRequest> = {}) =>
      runImport({ store, report() {} }, { paths: [chosen], mode: 'automatic', ...options }),
    /** Each as "room/volunteer/label packets". */
    walks: () =>
      store.walks.list().map((walk) => `${walk.room}/${walk.volunteer ?? ''}/${walk.label} ${walk.packets}`),
  };
}
