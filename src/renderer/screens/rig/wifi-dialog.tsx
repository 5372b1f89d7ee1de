import { useMutation } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { type RigSettings, ROLE_NAMES, type RouterWifi } from '../../../contract/features/rig.ts';
import { capitalised } from '../../../core/words.ts';
import { call } from '../../client.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loading, Notice } from '../../ui/feedback.tsx';
import { Columns } from '../../ui/layout.tsx';
import styles from './rig.module.css';

const WAITS = {
  'rig.showWifi': 'Reading both routers',
  'rig.applyWifi': 'Applying, and waiting for the client to join',
  'rig.restoreWifi': 'Restoring the backups',
} as const;

export function WifiDialog({
  settings: { manageWifi },
  onClose,
}: {
  settings: RigSettings;
  onClose(): void;
}): ReactElement {
  const { mutate, data, error, isPending, variables } = useMutation({
    mutationFn: (name: keyof typeof WAITS) => call(name),
  });
  useEffect(() => mutate('rig.showWifi'), [mutate]);
  const restore = data?.routers.some(({ hasBackup }) => hasBackup) && (
    <Button icon={Undo2} onClick={() => mutate('rig.restoreWifi')}>
      Restore the backups
    </Button>
  );
  const apply = { label: 'Apply to both routers', disabled: !data, run: () => mutate('rig.applyWifi') };
  const readAgain = { label: 'Read again', run: () => mutate('rig.showWifi') };
  return (
    <Dialog
      title="Wi-Fi on the routers"
      summary={
        manageWifi
          ? 'Applying backs up each router, then joins the two by a WPA2 network of their own, with a new random key.'
          : 'The rig is set to leave these alone.'
      }
      width={860}
      action={error ? readAgain : manageWifi ? apply : undefined}
      error={error}
      onClose={onClose}
    >
      {isPending && <Loading>{WAITS[variables]}</Loading>}
      {data && (
        <>
          <Notice
            tone={data.joinedOnMHz ? 'good' : 'warning'}
            title={
              data.joinedOnMHz
                ? `The client has joined, on ${data.joinedOnMHz} MHz`
                : 'The client has not joined'
            }
            actions={restore}
          />
          <Columns>
            {data.routers.map((router) => (
              <Options key={router.role} router={router} showsPlan={manageWifi} />
            ))}
          </Columns>
        </>
      )}
    </Dialog>
  );
}

function Options({ router, showsPlan }: { router: RouterWifi; showsPlan: boolean }): ReactElement {
  return (
    <table className={styles.options}>
      <thead>
        <tr>
          <th>{capitalised(ROLE_NAMES[router.role])}</th>
          <th>Now</th>
          {showsPlan && <th>After applying</th>}
        </tr>
      </thead>
      <tbody>
        {router.options
          .filter(({ now }) => showsPlan || now !== null)
          .map(({ name, now, planned }) => (
            <tr key={name}>
              <th scope="row">
                <code>{name}</code>
              </th>
              <td>{now ?? '–'}</td>
              {showsPlan && <td data-changes={now !== planned}>{planned ?? 'removed'}</td>}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
