import { FileClock, FilePlus, FolderOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import icon from '../../../resources/icon.svg';
import type { WorkspaceState } from '../../contract/features/workspace.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/feedback.tsx';
import { Row } from '../ui/layout.tsx';
import styles from './frame.module.css';
import { newStudy, openStudy, studyName } from './study-actions.ts';

export function Splash({ children }: { children: ReactNode }): ReactElement {
  return (
    <main className={styles.splash}>
      <img src={icon} alt="" />
      <h1>Walkwave</h1>
      {children}
    </main>
  );
}

/** Shown when no study is open, as when the last one has been moved. */
export function Welcome({ problem, recent }: WorkspaceState): ReactElement {
  return (
    <Splash>
      {problem && (
        <Notice tone="danger" title={problem.message}>
          {problem.hint}
        </Notice>
      )}
      <Row>
        <Button variant="primary" icon={FilePlus} onClick={newStudy}>
          New study
        </Button>
        <Button icon={FolderOpen} onClick={() => openStudy()}>
          Open a study
        </Button>
      </Row>
      {recent.map((path) => (
        <Button key={path} variant="quiet" icon={FileClock} title={path} onClick={() => openStudy(path)}>
          {studyName(path)}
        </Button>
      ))}
    </Splash>
  );
}
