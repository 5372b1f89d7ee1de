import { existsSync, rmSync } from 'node:fs';
import { Store } from './store.ts';

/** Deletes a study that holds nothing, unless another program has it open. */
export function discardIfBlank(path: string): void {
  if (!existsSync(path)) return;
  const store = new Store(path);
  // Every recording has a room.
  const blank = store.rooms.list().length + store.volunteers.list().length === 0;
  store.close();
  // The last connection to close takes the journal with it.
  if (blank && !existsSync(`${path}-wal`)) rmSync(path);
}
