import { Wifi } from 'lucide-react';
import type { ReactElement } from 'react';
import { type RigSettings, type RigState, ROLES } from '../../../contract/features/rig.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/feedback.tsx';
import { type Choice, Segmented } from '../../ui/fields.tsx';
import { Card, Columns, Row } from '../../ui/layout.tsx';
import { toast } from '../../ui/toast.tsx';
import styles from './rig.module.css';
import { RouterFields } from './router-fields.tsx';
import { PacketFields, SimulatedFields, UdpFields, WifiFields } from './setting-fields.tsx';
import type { Draft } from './use-draft.ts';

const KINDS: Choice<RigSettings['kind']>[] = [
  { value: 'simulated', label: 'Simulated' },
  { value: 'ssh', label: 'Routers over SSH' },
  { value: 'udp', label: 'recvCSI2 over UDP' },
];

interface SettingsFormProps {
  state: RigState;
  draft: Draft;
  onShowWifi(): void;
}

export function SettingsForm({ state, draft, onShowWifi }: SettingsFormProps): ReactElement {
  const { settings, edit } = draft;
  const { kind } = settings;
  return (
    <form
      onSubmit={async (event) => {
        event.preventDefault();
        if (await draft.save()) toast('Rig settings saved');
      }}
    >
      <fieldset className={styles.form} disabled={state.busyWith !== null}>
        <Card title="Routers">
          <Segmented
            label="Kind of rig"
            labelPlace="hidden"
            options={KINDS}
            value={kind}
            onChange={(kind) => edit({ kind })}
          />
          {kind === 'simulated' && <SimulatedFields draft={draft} />}
          {kind === 'udp' && <UdpFields draft={draft} />}
          {kind === 'ssh' && (
            <Columns minWidth={180}>
              {ROLES.map((role) => (
                <RouterFields key={role} role={role} state={state} draft={draft} />
              ))}
            </Columns>
          )}
        </Card>
        <Card title="Packets">
          <PacketFields draft={draft} />
        </Card>
        {kind !== 'udp' && (
          <Card
            title="Wi-Fi"
            actions={
              <Button size="small" icon={Wifi} onClick={onShowWifi}>
                Show on routers
              </Button>
            }
          >
            <WifiFields draft={draft} />
          </Card>
        )}
        {draft.changed && (
          <div className={styles.unsaved}>
            <ErrorNotice error={draft.error} />
            <Row justify="space-between">
              <span className="muted">Not saved yet</span>
              <Row>
                <Button onClick={draft.discard}>Discard</Button>
                <Button type="submit" variant="primary">
                  Save
                </Button>
              </Row>
            </Row>
          </div>
        )}
      </fieldset>
    </form>
  );
}
