import { statSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import type { studyCommands } from '../../contract/features/study.ts';
import type { Service, StudioContext } from '../context.ts';
import { defaultBackupPath } from '../store/backups.ts';
import { APP_VERSION } from '../version.ts';

const FOREIGN_WRITE_POLL_MS = 2000;

export function createStudyService({ store, jobs, emit, log }: StudioContext): Service<typeof studyCommands> {
  // The study may be open twice; SQLite has no way to push the other's changes.
  let seenWrites = store.foreignWriteCount();
  const watch = setInterval(() => {
    try {
      const writes = store.foreignWriteCount();
      if (writes !== seenWrites) emit('study.changed', null);
      seenWrites = writes;
    } catch (error) {
      log.error(error, 'Could not look for changes to the study');
    }
  }, FOREIGN_WRITE_POLL_MS).unref();

  return {
    handlers: {
      'study.info': () => ({
        path: store.path,
        name: parse(store.path).name,
        bytes: statSync(store.path).size,
        appVersion: APP_VERSION,
      }),
      async 'study.backup'({ path = defaultBackupPath(store.path), jobId }) {
        await jobs.run('backup', path, jobId);
        return resolve(path);
      },
      'study.check': ({ jobId }) => jobs.run('check', null, jobId),
      'job.cancel': ({ jobId }) => jobs.cancel(jobId),
    },
    close: () => clearInterval(watch),
  };
}
