import { join } from 'node:path';
import { runImport } from '../../src/backend/import/import-job.ts';
import { Store } from '../../src/backend/store/store.ts';
import type { Take } from './memory-source.ts';
import { dataFile } from './requirements.ts';
import { scratchFolder } from './scratch.ts';

// These need `referenceData`.

/** The path of a new study that holds the 287 real walks. */
export async function realStudy(): Promise<string> {
  const store = new Store(join(scratchFolder(), 'real.walkwave'), { create: true });
  await runImport({ store, report() {} }, { paths: [dataFile('walks.zip')], mode: 'automatic' });
  store.close();
  return store.path;
}

let takes: Promise<Take[]> | undefined;

/** The 287 real walks, by volunteer, room and direction. They are read once for each test file. */
export function realTakes(): Promise<Take[]> {
  takes ??= realStudy().then((path) => {
    const store = new Store(path);
    const all = store.walks.list().map(({ origin, room, volunteer, label, revision }) => {
      return { origin, room, volunteer, label, series: store.walks.read(revision) };
    });
    store.close();
    return all;
  });
  return takes;
}
