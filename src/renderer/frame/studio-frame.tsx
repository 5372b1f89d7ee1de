import { type ReactElement, useEffect, useState } from 'react';
import { SCREEN_NAMES } from '../../contract/screens.ts';
import { capitalised } from '../../core/words.ts';
import { desktop } from '../client.ts';
import { DropTarget } from '../files/drop-target.tsx';
import { navigate, useRoute } from '../route.ts';
import { CaptureCompanion } from '../screens/capture/capture-companion.tsx';
import { type KeyBinding, Keys } from '../ui/keys.tsx';
import styles from './frame.module.css';
import { KeyHelp } from './key-help.tsx';
import { ScreenBoundary } from './screen-boundary.tsx';
import { SCREENS } from './screens.ts';
import { Sidebar } from './sidebar.tsx';
import { stepHistory, studyName } from './study-actions.ts';

const SCREEN_KEYS = SCREEN_NAMES.map((_, index) => `alt+${(index + 1) % 10}`);

export function StudioFrame({ studyPath, recent }: { studyPath: string; recent: string[] }): ReactElement {
  const { screen } = useRoute();
  const [showsKeys, setShowsKeys] = useState(false);
  useEffect(() => desktop?.onMenu((action) => action === 'keys' && setShowsKeys(true)), []);
  useEffect(() => {
    document.title = `${capitalised(screen)} · ${studyName(studyPath)} · Walkwave`;
  }, [screen, studyPath]);

  const View = SCREENS[screen].view;
  const bindings: KeyBinding[] = [
    { keys: ['mod+z'], description: 'Undo', action: () => stepHistory('undo') },
    { keys: ['mod+shift+z', 'mod+y'], description: 'Redo', action: () => stepHistory('redo') },
    {
      keys: SCREEN_KEYS,
      description: 'Go to a screen',
      action: (key) => navigate(SCREEN_NAMES[SCREEN_KEYS.indexOf(key)]!),
    },
    { keys: ['?'], description: 'List the keys', action: () => setShowsKeys(true) },
  ];
  return (
    <div className={styles.frame}>
      <Sidebar studyPath={studyPath} recent={recent} onShowKeys={() => setShowsKeys(true)} />
      <main>
        <ScreenBoundary key={screen}>
          <View />
        </ScreenBoundary>
      </main>
      <Keys title="Everywhere" bindings={bindings} />
      {showsKeys && <KeyHelp onClose={() => setShowsKeys(false)} />}
      <DropTarget />
      <CaptureCompanion />
    </div>
  );
}
