import { KeyRound, X } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  type RigState,
  ROLE_NAMES,
  type Role,
  type RouterAddress,
  type RouterTrust,
} from '../../../contract/features/rig.ts';
import { capitalised } from '../../../core/words.ts';
import { choosePath, fileName } from '../../files/choose-paths.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { NumberField, TextField } from '../../ui/fields.tsx';
import { Columns } from '../../ui/layout.tsx';
import { ForgetHostKey } from './forget-host-key.tsx';
import styles from './rig.module.css';
import type { Draft } from './use-draft.ts';

const SECRET_PLACES: Record<RouterTrust['secret'], string> = {
  none: 'None',
  memory: 'Kept for now, not saved',
  protected: 'Protected by the system',
};

export function RouterFields({
  role,
  state,
  draft,
}: {
  role: Role;
  state: RigState;
  draft: Draft;
}): ReactElement {
  const address = draft.settings[role];
  const edit = (changes: Partial<RouterAddress>): void => draft.edit({ [role]: { ...address, ...changes } });
  const isSaved =
    state.settings.kind === 'ssh' && JSON.stringify(address) === JSON.stringify(state.settings[role]);
  const trust: RouterTrust = isSaved ? state.routers[role] : { secret: 'none', hostKey: null };
  const chooseKey = async (): Promise<void> => {
    const keyFile = await choosePath({ title: 'Choose a private key', kind: 'file' });
    if (keyFile) edit({ keyFile });
  };
  return (
    <fieldset className={styles.router}>
      <legend>{capitalised(ROLE_NAMES[role])}</legend>
      <TextField
        label="Host"
        required
        placeholder="Name or IP address"
        value={address.host}
        onChange={(host) => edit({ host })}
      />
      <Columns template="1fr 1fr" gap={8}>
        <TextField label="User" required value={address.user} onChange={(user) => edit({ user })} />
        <NumberField
          label="Port"
          required
          value={address.port || null}
          onChange={(port) => edit({ port: port ?? 0 })}
        />
      </Columns>
      <TextField
        label={address.keyFile ? 'Key’s passphrase' : 'Password'}
        type="password"
        placeholder={SECRET_PLACES[role in draft.secrets ? 'none' : trust.secret]}
        value={draft.secrets[role] ?? ''}
        onChange={(secret) => draft.editSecret(role, secret)}
      />
      {address.keyFile ? (
        <div className={styles.credential}>
          <span className="truncated" title={address.keyFile}>
            Key: {fileName(address.keyFile)}
          </span>
          <IconButton
            icon={X}
            size="small"
            label="Use a password instead"
            onClick={() => edit({ keyFile: null })}
          />
        </div>
      ) : (
        <Button size="small" icon={KeyRound} onClick={chooseKey}>
          Use a key instead
        </Button>
      )}
      {trust.hostKey && (
        <div className={styles.credential}>
          <span className="truncated" title={trust.hostKey}>
            Host key {trust.hostKey}
          </span>
          <ForgetHostKey role={role} fingerprint={trust.hostKey} />
        </div>
      )}
    </fieldset>
  );
}
