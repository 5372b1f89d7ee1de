import { type ReactElement, useState } from 'react';
import type { RigState } from '../../../contract/features/rig.ts';
import { useCommand, usePushedAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, Loaded, Notice } from '../../ui/feedback.tsx';
import { Columns, Screen, Stack } from '../../ui/layout.tsx';
import { FaultMenu } from './fault-menu.tsx';
import { PreflightCard } from './preflight-card.tsx';
import { SettingsForm } from './settings-form.tsx';
import { useDraft } from './use-draft.ts';
import { WifiDialog } from './wifi-dialog.tsx';

export function RigScreen(): ReactElement {
  const rig = usePushedAnswer('rig.state');
  const actions = rig.data?.settings.kind === 'simulated' && (
    <>
      <Badge tone="warning">Simulated</Badge>
      <FaultMenu />
    </>
  );
  return (
    <Screen
      title="Rig"
      summary="The two routers that measure the room. Nothing connects until you ask."
      actions={actions}
    >
      <Loaded query={rig}>{(state) => <Rig state={state} />}</Loaded>
    </Screen>
  );
}

function Rig({ state }: { state: RigState }): ReactElement {
  const draft = useDraft(state.settings);
  const stopCapture = useCommand('capture.stop');
  const [showsWifi, setShowsWifi] = useState(false);
  return (
    <>
      {state.busyWith === 'capture' && (
        <Notice
          tone="accent"
          title="The rig is capturing"
          actions={<Button onClick={() => stopCapture.mutate()}>Stop capture</Button>}
        >
          It can be changed or checked once the capture has stopped.
        </Notice>
      )}
      <Columns template="minmax(440px, 5fr) 6fr">
        <SettingsForm state={state} draft={draft} onShowWifi={async () => setShowsWifi(await draft.save())} />
        <Stack>
          <PreflightCard state={state} prepare={draft.save} />
        </Stack>
      </Columns>
      {showsWifi && <WifiDialog settings={state.settings} onClose={() => setShowsWifi(false)} />}
    </>
  );
}
