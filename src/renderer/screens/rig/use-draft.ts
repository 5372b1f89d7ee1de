import { useState } from 'react';
import type { RigSettings, Role } from '../../../contract/features/rig.ts';
import { useCommand } from '../../queries.ts';

type Secrets = Partial<Record<Role, string>>;

/** The settings as they are being edited. */
export interface Draft {
  settings: RigSettings;
  /** Only those that have been typed and not yet saved. */
  secrets: Secrets;
  changed: boolean;
  error: unknown;
  edit(changes: Partial<RigSettings>): void;
  editSecret(role: Role, secret: string): void;
  /** Answers whether the saved settings are now those on screen. */
  save(): Promise<boolean>;
  discard(): void;
}

export function useDraft(saved: RigSettings): Draft {
  const [edited, setEdited] = useState<RigSettings | null>(null);
  const [secrets, setSecrets] = useState<Secrets>({});
  const configure = useCommand('rig.configure', { showsError: true });
  const settings = edited ?? saved;
  const changed = JSON.stringify(settings) !== JSON.stringify(saved) || Object.keys(secrets).length > 0;
  const discard = (): void => {
    setEdited(null);
    setSecrets({});
    configure.reset();
  };
  return {
    settings,
    secrets,
    changed,
    error: configure.error,
    edit: (changes) => setEdited({ ...settings, ...changes }),
    editSecret: (role, secret) => setSecrets({ ...secrets, [role]: secret }),
    discard,
    async save() {
      try {
        if (changed) await configure.mutateAsync({ settings, secrets });
        discard();
        return true;
      } catch {
        return false;
      }
    },
  };
}
