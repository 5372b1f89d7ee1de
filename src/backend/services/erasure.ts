import type { Erasure, ErasureTarget } from '../../contract/features/people.ts';
import { Failure } from '../../core/failure.ts';
import { backupPaths } from '../store/backups.ts';
import {
  countErasure,
  type ErasureScope,
  erase,
  recordingUidsOf,
  refuseIfRecording,
} from '../store/erasure.ts';
import { Store } from '../store/store.ts';

export function previewErasure(store: Store, target: ErasureTarget): Erasure {
  const scope = scopeOf(store, target);
  return { ...countErasure(store.sql, scope), ...visitBackups(store, scope, () => {}) };
}

/** Backups are cleaned, not deleted: they may be the only other copy of everyone else's walks. */
export function applyErasure(store: Store, target: ErasureTarget): Erasure {
  const scope = scopeOf(store, target);
  refuseIfRecording(store.sql, scope);
  const counts = countErasure(store.sql, scope);
  // Backups first, so that a failure leaves the volunteer in the study, to be withdrawn again.
  const backups = visitBackups(store, scope, (backup, scopeThere) => erase(backup.sql, scopeThere));
  erase(store.sql, scope);
  return { ...counts, ...backups };
}

function scopeOf(store: Store, target: ErasureTarget): ErasureScope {
  if ('recordingId' in target) {
    const { id } = store.recordings.get(target.recordingId);
    return { recordingUids: [store.recordings.identity(id).uid], volunteer: null };
  }
  const { volunteer } = target;
  if (!store.volunteers.find(volunteer))
    throw new Failure('not-found', `This study has no volunteer “${volunteer}”.`);
  return { recordingUids: recordingUidsOf(store.sql, volunteer), volunteer };
}

/** Visits each backup that holds anything of a volunteer. Deleting a recording leaves backups alone. */
function visitBackups(
  store: Store,
  { recordingUids, volunteer }: ErasureScope,
  visit: (backup: Store, scope: ErasureScope) => void,
): Pick<Erasure, 'backups' | 'unreachableBackups'> {
  const found: Pick<Erasure, 'backups' | 'unreachableBackups'> = { backups: [], unreachableBackups: [] };
  if (volunteer === null) return found;
  for (const path of backupPaths(store.sql)) {
    const backup = openBackup(path);
    if (!backup) {
      found.unreachableBackups.push(path);
      continue;
    }
    try {
      const code = backup.volunteers.codeOf(store.volunteers.uidOf(volunteer)!) ?? null;
      const recordingsThere = code === null ? [] : recordingUidsOf(backup.sql, code);
      const scope = { recordingUids: [...recordingUids, ...recordingsThere], volunteer: code };
      if (code === null && countErasure(backup.sql, scope).recordings === 0) continue;
      visit(backup, scope);
      found.backups.push(path);
    } finally {
      backup.close();
    }
  }
  return found;
}

function openBackup(path: string): Store | undefined {
  try {
    // A backup of the backup would be one more copy to erase.
    return new Store(path, { backUpBeforeMigrating: false });
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
