import { safeStorage } from 'electron';
import type { Vault } from '../backend/context.ts';

/** On Linux, Chromium marks with this what it has sealed under its built-in key, for want of a keyring. */
const BUILT_IN_KEY_PREFIX = 'v10';

export const systemVault: Vault = {
  async seal(secret) {
    if (!(await safeStorage.isAsyncEncryptionAvailable())) return null;
    const sealed = await safeStorage.encryptStringAsync(secret);
    const unprotected =
      process.platform === 'linux' &&
      (safeStorage.getSelectedStorageBackend() === 'basic_text' ||
        sealed.toString('latin1').startsWith(BUILT_IN_KEY_PREFIX));
    return unprotected ? null : sealed.toString('base64');
  },
  unseal: async (sealed) => (await safeStorage.decryptStringAsync(Buffer.from(sealed, 'base64'))).result,
};
