import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { backupPaths } from '../../../src/backend/store/backups.ts';
import { MIGRATIONS } from '../../../src/backend/store/migrations/index.ts';
import { Store } from '../../../src/backend/store/store.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { newStudyPath } from '../../support/studio.ts';
import { writeStudy } from '../../support/write-study.ts';

const smallStudy = () => writeStudy(newStudyPath(), simulatedTakes({ repeats: 1 }));
const NEXT_RELEASE = [...MIGRATIONS, 'ALTER TABLE room ADD COLUMN floor INTEGER'];

function expectRefusedUntouched(path: string, message: string) {
  const before = readFileSync(path);
  expect(() => new Store(path, { create: true })).toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(existsSync(`${path}-wal`)).toBe(false);
}

it.each(['x', 'Bring the long cable.\n'.repeat(100)])('refuses a text file untouched (%#)', (text) => {
  const path = newStudyPath();
  writeFileSync(path, text);
  expectRefusedUntouched(path, 'is not a Walkwave study');
});

it("refuses another program's database untouched", () => {
  const path = newStudyPath();
  new Sqlite(path).exec('CREATE TABLE bookmark (url)').close();
  expectRefusedUntouched(path, 'is not a Walkwave study');
});

it('refuses a study from a newer release untouched', () => {
  const path = smallStudy();
  new Store(path, { migrations: NEXT_RELEASE }).close();
  expectRefusedUntouched(path, 'newer Walkwave');
});

it('creates nothing unless asked to', () => {
  const path = newStudyPath();
  expect(() => new Store(path)).toThrow('There is no study');
  expect(existsSync(path)).toBe(false);
});

it('backs up before it migrates', () => {
  const migrated = new Store(smallStudy(), { migrations: NEXT_RELEASE });
  const backup = new Store(backupPaths(migrated.sql)[0]);
  expect(backup.walks.list()).toHaveLength(12);
  expect(backup.walks.list()).toEqual(migrated.walks.list());
  for (const store of [migrated, backup]) store.close();
});

it('leaves a study as it was when a migration fails', () => {
  const path = smallStudy();
  expect(
    () => new Store(path, { migrations: [...MIGRATIONS, 'DELETE FROM span; SELECT no_such_column'] }),
  ).toThrow();
  const store = new Store(path);
  expect(store.walks.list()).toHaveLength(12);
  store.close();
});

it('never changes a packet, or deletes one apart from its recording', () => {
  const store = new Store(smallStudy());
  expect(() => store.sql.run('UPDATE packet SET rssi_dbm = 0')).toThrow('cannot be changed');
  expect(() => store.sql.run('DELETE FROM packet WHERE t_us = 0')).toThrow('only be deleted with');
  store.close();
});
