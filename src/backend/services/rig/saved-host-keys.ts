import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { HostKeys } from '../../router/host-keys.ts';

/** One file an address, so that a damaged one matches no key, where a damaged list would forget them all. */
export function savedHostKeys(settingsFolder: string): HostKeys {
  const folder = join(settingsFolder, 'host-keys');
  const fileOf = (address: string): string => join(folder, encodeURIComponent(address));
  return {
    get: (address) =>
      existsSync(fileOf(address)) ? readFileSync(fileOf(address), 'utf8') || 'damaged' : undefined,
    set(address, fingerprint) {
      mkdirSync(folder, { recursive: true });
      writeFileAtomic.sync(fileOf(address), fingerprint);
    },
    delete: (address) => rmSync(fileOf(address), { force: true }),
  };
}
