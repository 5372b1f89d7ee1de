import {
  ChevronsUpDown,
  DatabaseBackup,
  FileClock,
  FilePlus,
  FolderOpen,
  Keyboard,
  Moon,
  Sun,
} from 'lucide-react';
import type { ReactElement } from 'react';
import icon from '../../../resources/icon.svg';
import { SCREEN_NAMES } from '../../contract/screens.ts';
import { capitalised } from '../../core/words.ts';
import { linkTo, useRoute } from '../route.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Row } from '../ui/layout.tsx';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu.tsx';
import { chooseTheme, useTheme } from '../ui/theme.ts';
import { CaptureStatus } from './capture-status.tsx';
import styles from './frame.module.css';
import { SCREENS } from './screens.ts';
import { backUp, newStudy, openStudy, studyName } from './study-actions.ts';

interface Props {
  studyPath: string;
  recent: string[];
  onShowKeys(): void;
}

const GROUPS = [...Map.groupBy(SCREEN_NAMES, (name) => SCREENS[name].group)];

export function Sidebar({ studyPath, recent, onShowKeys }: Props): ReactElement {
  const { screen } = useRoute();
  const otherTheme = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <aside className={styles.sidebar}>
      <StudyMenu studyPath={studyPath} recent={recent} />
      <nav aria-label="Screens">
        {GROUPS.map(([group, names]) => (
          <div key={group}>
            <p>{group}</p>
            {names.map((name) => {
              const Icon = SCREENS[name].icon;
              return (
                <a key={name} href={linkTo(name)} aria-current={name === screen ? 'page' : undefined}>
                  <Icon aria-hidden />
                  {capitalised(name)}
                </a>
              );
            })}
          </div>
        ))}
      </nav>
      <CaptureStatus />
      <Row justify="space-between" className={styles.footer}>
        <Button variant="quiet" size="small" icon={Keyboard} shortcut="?" onClick={onShowKeys}>
          Keys
        </Button>
        <IconButton
          icon={otherTheme === 'dark' ? Moon : Sun}
          size="small"
          label={`Use the ${otherTheme} theme`}
          onClick={() => chooseTheme(otherTheme)}
        />
      </Row>
    </aside>
  );
}

function StudyMenu({ studyPath, recent }: Omit<Props, 'onShowKeys'>): ReactElement {
  const others = recent.filter((path) => path !== studyPath);
  const trigger = (
    <button type="button" className={styles.study} title={studyPath}>
      <img src={icon} alt="" />
      <span>
        <strong>Walkwave</strong>
        <span className="muted small truncated">{studyName(studyPath)}</span>
      </span>
      <ChevronsUpDown aria-hidden className="muted" />
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem icon={FilePlus} onSelect={newStudy}>
        New study…
      </MenuItem>
      <MenuItem icon={FolderOpen} onSelect={() => openStudy()}>
        Open a study…
      </MenuItem>
      <MenuItem icon={DatabaseBackup} onSelect={backUp}>
        Back up now
      </MenuItem>
      {others.length > 0 && <MenuSeparator />}
      {others.map((path) => (
        <MenuItem key={path} icon={FileClock} title={path} onSelect={() => openStudy(path)}>
          {studyName(path)}
        </MenuItem>
      ))}
    </Menu>
  );
}
