import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import {
  type RigSettings,
  ROLE_NAMES,
  ROLES,
  type Role,
  type RouterAddress,
  type RouterTrust,
  rigSettings,
} from '../../../contract/features/rig.ts';
import { Failure } from '../../../core/failure.ts';
import type { Host } from '../../context.ts';
import type { Login } from '../../router/connect.ts';
import { addressOf } from '../../router/host-keys.ts';
import { SettingsFile } from '../../settings-file.ts';

const saved = z.object({
  settings: rigSettings,
  /** Each secret as the vault sealed it, after the login that it is for. */
  sealed: z.array(z.tuple([z.string(), z.string()])),
});

const LARGEST_KEY_BYTES = 100_000;

/** This computer's rig settings, and the secrets that go with them. */
export class RigSetup {
  settings: RigSettings;
  readonly #file: SettingsFile<z.output<typeof saved>>;
  readonly #vault: Host['vault'];
  #sealed: Map<string, string>;
  readonly #inMemory = new Map<string, string>();

  constructor({ settingsFolder, vault }: Host) {
    this.#file = new SettingsFile(join(settingsFolder, 'rig.json'), saved, {
      settings: rigSettings.parse({}),
      sealed: [],
    });
    this.#vault = vault;
    const { settings, sealed } = this.#file.read();
    this.settings = settings;
    this.#sealed = new Map(sealed);
  }

  async configure(
    settings: RigSettings,
    secrets: Partial<Record<Role, string | undefined>>,
    remember: boolean,
  ): Promise<void> {
    for (const role of ROLES) {
      const [secret, owner] = [secrets[role], ownerOf(settings[role])];
      if (secret === undefined) continue;
      const sealed = secret && remember ? await this.#vault?.seal(secret) : null;
      if (secret) this.#inMemory.set(owner, secret);
      else this.#inMemory.delete(owner);
      if (sealed) this.#sealed.set(owner, sealed);
      else if (!secret || this.#vault) this.#sealed.delete(owner);
    }
    if (remember) {
      const owners = ROLES.map((role) => ownerOf(settings[role]));
      this.#sealed = new Map([...this.#sealed].filter(([owner]) => owners.includes(owner)));
      this.#file.write({ settings, sealed: [...this.#sealed] });
    }
    this.settings = settings;
  }

  secretOf(role: Role): RouterTrust['secret'] {
    const owner = ownerOf(this.settings[role]);
    if (this.#vault && this.#sealed.has(owner)) return 'protected';
    return this.#inMemory.has(owner) ? 'memory' : 'none';
  }

  async login(role: Role): Promise<Login> {
    const address = this.settings[role];
    const { host, port, user, keyFile } = address;
    if (!host) {
      throw new Failure(
        'bad-input',
        `The ${ROLE_NAMES[role]} has no address.`,
        'Enter both routers’ addresses, or use the simulated routers.',
      );
    }
    const privateKey = keyFile === null ? null : await readKey(keyFile, role);
    return { role, host, port, user, privateKey, secret: await this.#secret(ownerOf(address), role) };
  }

  async #secret(owner: string, role: Role): Promise<string> {
    const sealed = this.#sealed.get(owner);
    if (this.#inMemory.has(owner) || !sealed || !this.#vault) return this.#inMemory.get(owner) ?? '';
    return this.#vault.unseal(sealed).catch(() => {
      throw new Failure(
        'refused',
        `The system would not unlock the ${ROLE_NAMES[role]}’s saved password.`,
        'Enter it again.',
      );
    });
  }
}

/** A secret belongs to one login, so that changing an address never sends it to another machine. */
function ownerOf(address: RouterAddress): string {
  return JSON.stringify([address.user, addressOf(address), address.keyFile]);
}

async function readKey(path: string, role: Role): Promise<string> {
  const file = await stat(path).catch(() => null);
  const text =
    file?.isFile() && file.size <= LARGEST_KEY_BYTES ? await readFile(path, 'utf8').catch(() => '') : '';
  if (text) return text;
  throw new Failure(
    'bad-input',
    `The ${ROLE_NAMES[role]}’s key file, ${path}, cannot be read as a key.`,
    'Choose a private key, such as id_rsa.',
  );
}
