import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import type { Database } from 'better-sqlite3';
import { Failure } from '../../core/failure.ts';
import type { Connection } from './connection.ts';
import { storageFailure } from './storage-failure.ts';

export function defaultBackupPath(studyPath: string): string {
  const { dir, name } = parse(studyPath);
  const stamp = new Date().toISOString().replace('T', ' ').replaceAll(':', '.').slice(0, -1);
  return join(dir, `${name} backups`, `${name} ${stamp}.walkwave`);
}

/** A consistent copy, taken without stopping writers. The study remembers it, so that erasure reaches it. */
export function writeBackup(database: Database, path: string): void {
  if (existsSync(path))
    throw new Failure('conflict', `${path} already exists.`, 'Choose a new name for the backup.');
  mkdirSync(dirname(path), { recursive: true });
  try {
    database.prepare('VACUUM INTO ?').run(path);
  } catch (error) {
    rmSync(path, { force: true });
    throw storageFailure(error, path);
  }
  database
    .prepare('REPLACE INTO backup (path, made_at) VALUES (?, ?)')
    .run(resolve(path), new Date().toISOString());
}

export function backupPaths(sql: Connection): string[] {
  return sql.column('SELECT path FROM backup ORDER BY made_at');
}
