import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Failure } from '../../core/failure.ts';
import { defaultBackupPath, writeBackup } from './backups.ts';
import { BUSY_TIMEOUT_MS } from './connection.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { notAStudy, storageFailure } from './storage-failure.ts';

/** "WWAV", in the file's header. */
const APPLICATION_ID = 0x57574156;

export interface OpenOptions {
  /** Start a new study if there is no file at the path. */
  create?: boolean;
  backUpBeforeMigrating?: boolean;
  migrations?: readonly string[];
}

/** Opens a study at the current format version. Any other file is refused untouched. */
export function openDatabase(
  path: string,
  { create = false, backUpBeforeMigrating = true, migrations = MIGRATIONS }: OpenOptions,
): Database {
  if (create) mkdirSync(dirname(path), { recursive: true });
  else if (!existsSync(path)) {
    throw new Failure(
      'not-found',
      `There is no study at ${path}.`,
      'Check the path, or import or record to start one.',
    );
  }
  let database: Database | undefined;
  try {
    database = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
    refuseForeign(database, create, migrations.length);
    configure(database);
    migrate(database, migrations, backUpBeforeMigrating);
    return database;
  } catch (error) {
    database?.close();
    throw storageFailure(error, path);
  }
}

function formatVersion(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number;
}

function refuseForeign(database: Database, create: boolean, newestVersion: number): void {
  const blank = !database.prepare('SELECT 1 FROM sqlite_schema').get();
  // SQLite takes a file of one byte for an empty database.
  if (blank && create && (database.memory || statSync(database.name).size !== 1)) return;
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw notAStudy(database.name);
  if (formatVersion(database) > newestVersion) {
    throw new Failure(
      'refused',
      `${database.name} was saved by a newer Walkwave (format ${formatVersion(database)}; this one reads up to ${newestVersion}).`,
      'Update Walkwave. The study has not been changed.',
    );
  }
}

function configure(database: Database): void {
  // A 4 KB page would hold four packets and waste a tenth of itself.
  database.pragma('page_size = 32768');
  database.pragma('journal_mode = WAL');
  // Walks are costly to redo, so a commit must outlast a power cut.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  database.pragma('secure_delete = ON');
}

function migrate(database: Database, migrations: readonly string[], backUpFirst: boolean): void {
  const version = formatVersion(database);
  if (version === migrations.length) return;
  if (version > 0 && backUpFirst) writeBackup(database, defaultBackupPath(database.name));
  const applySteps = database.transaction(() => {
    // Read again under the lock: another process may have got here first.
    for (const step of migrations.slice(formatVersion(database))) database.exec(step);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${migrations.length}`);
  });
  applySteps.immediate();
}
