import { afterEach, expect, it, vi } from 'vitest';
import { systemVault } from '../../src/main/vault.ts';

const system = vi.hoisted(() => ({ backend: '', prefix: '' }));

vi.mock('electron', () => ({
  safeStorage: {
    isAsyncEncryptionAvailable: async () => true,
    getSelectedStorageBackend: () => system.backend,
    encryptStringAsync: async (text) => Buffer.from(system.prefix + text),
    decryptStringAsync: async (sealed) => ({ result: sealed.subarray(3).toString() }),
  },
}));

afterEach(() => void vi.restoreAllMocks());

it.each([
  ['linux', 'gnome_libsecret', 'v11', true],
  ['linux', 'basic_text', 'v11', false],
  ['linux', 'kwallet6', 'v10', false],
  ['darwin', 'unknown', 'v10', true],
] as const)('on %s with %s and a %s key, keeps a secret: %s', async (platform, backend, prefix, kept) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  Object.assign(system, { backend, prefix });
  const sealed = await systemVault.seal('pässword');
  expect(sealed && (await systemVault.unseal(sealed))).toBe(kept ? 'pässword' : null);
});
