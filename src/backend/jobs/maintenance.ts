import { writeBackup } from '../store/backups.ts';
import type { JobContext } from './jobs.ts';

export function backUp({ store }: JobContext, path: string): void {
  writeBackup(store.sql.database, path);
}

export function check({ store }: JobContext, _input: null): string[] {
  return store.check();
}
