import { type ReactElement, useState } from 'react';
import { ROLE_NAMES, type Role } from '../../../contract/features/rig.ts';
import { useCommand } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

export function ForgetHostKey({ role, fingerprint }: { role: Role; fingerprint: string }): ReactElement {
  const [asking, setAsking] = useState(false);
  const forget = useCommand('rig.forgetHostKey');
  const close = (): void => setAsking(false);
  return (
    <>
      <Button size="small" variant="quiet" onClick={() => setAsking(true)}>
        Forget
      </Button>
      {asking && (
        <Dialog
          title={`Forget the ${ROLE_NAMES[role]}’s host key?`}
          summary="Do this after resetting, reflashing or swapping it. Whatever next answers at its address will be trusted, and given its password."
          action={{
            label: 'Forget host key',
            danger: true,
            run: () => forget.mutate({ role }, { onSettled: close }),
          }}
          onClose={close}
        >
          <pre>{fingerprint}</pre>
        </Dialog>
      )}
    </>
  );
}
