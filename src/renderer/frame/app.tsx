import { type ReactElement, type ReactNode, useEffect } from 'react';
import { connectionLost, desktop } from '../client.ts';
import { PathDialog } from '../files/path-dialog.tsx';
import { useObservable } from '../observable.ts';
import { useAnswer, useEvent } from '../queries.ts';
import { useRoute } from '../route.ts';
import { ErrorNotice, Notice } from '../ui/feedback.tsx';
import { Toaster } from '../ui/toast.tsx';
import { obeyMenu } from './obey-menu.ts';
import { StudioFrame } from './studio-frame.tsx';
import { Splash, Welcome } from './welcome.tsx';

export function App(): ReactElement {
  const { screen } = useRoute();
  useEffect(() => desktop?.onMenu(obeyMenu), []);
  // A fresh page, so that nothing of the last study lives on in a cache, a worker or the address.
  useEvent('workspace.opened', () => {
    history.replaceState(null, '', `#/${screen}`);
    location.reload();
  });
  return (
    <>
      <Content />
      <PathDialog />
      <Toaster />
    </>
  );
}

function Content(): ReactNode {
  const { data: workspace, error } = useAnswer('workspace.state', undefined, { immutable: true });
  if (useObservable(connectionLost)) {
    return (
      <Splash>
        <Notice tone="danger" title="This page has no connection to Walkwave.">
          Reload it. If Walkwave has stopped, start it again and open the whole address that it prints.
          Everything shown as saved is in the study.
        </Notice>
      </Splash>
    );
  }
  if (error)
    return (
      <Splash>
        <ErrorNotice error={error} />
      </Splash>
    );
  if (!workspace) return null;
  return workspace.studyPath ? (
    <StudioFrame studyPath={workspace.studyPath} recent={workspace.recent} />
  ) : (
    <Welcome {...workspace} />
  );
}
