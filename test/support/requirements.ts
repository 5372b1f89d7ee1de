import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { describe, it } from 'vitest';

export interface Requirement {
  /** Where it was found, or undefined where it is absent. */
  path: string | undefined;
  remedy: string;
}

/** A system program, from an environment variable or else from PATH. */
export function program(name: string, remedy: string, variable?: string): Requirement {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const onPath = folders.map((folder) => join(folder, name)).find(existsSync);
  return { path: (variable && process.env[variable]) || onPath, remedy };
}

const dataFolder = resolve(process.env.WALKWAVE_DATA ?? join(import.meta.dirname, '../../../shared/data'));

export const referenceData: Requirement = {
  path: existsSync(dataFolder) ? dataFolder : undefined,
  remedy: 'set WALKWAVE_DATA to the folder of reference data',
};

export const dataFile = (name: string) => join(dataFolder, name);

/** A suite that is skipped with its remedy where something is absent, and fails instead under CI. */
export function describeWith(requirements: Requirement[], title: string, suite: () => void) {
  const remedies = requirements.filter(({ path }) => !path).map(({ remedy }) => remedy);
  if (remedies.length === 0) return describe(title, suite);
  return it(title, ({ skip }) => {
    if (process.env.CI === 'true') throw new Error(`Cannot run: ${remedies.join('; ')}`);
    skip(remedies.join('; '));
  });
}
