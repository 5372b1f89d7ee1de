import { FolderInput } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { navigate } from '../route.ts';
import { EmptyState, Loading } from '../ui/feedback.tsx';
import { toastError } from '../ui/toast.tsx';
import { droppedPaths } from './dropped-paths.ts';
import styles from './files.module.css';

/** Files dropped anywhere on the window go to the Import screen, as the route's `path` parameters. */
export function DropTarget(): ReactNode {
  const [state, setState] = useState<'idle' | 'hovering' | 'copying'>('idle');
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setState('hovering');
    };
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setState('copying');
      droppedPaths(event.dataTransfer)
        .then(
          (paths) =>
            navigate(
              'import',
              paths.map((path) => ['path', path]),
            ),
          toastError,
        )
        .finally(() => setState('idle'));
    };
    addEventListener('dragover', hover, { signal });
    addEventListener('drop', drop, { signal });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setState('idle'), { signal });
    return () => listening.abort();
  }, []);

  if (state === 'idle') return null;
  return (
    <div className={styles.dropTarget}>
      {state === 'copying' ? (
        <Loading>Reading what you dropped</Loading>
      ) : (
        <EmptyState icon={FolderInput} title="Drop to import">
          Captures, folders, zips or another study. You will see a preview first.
        </EmptyState>
      )}
    </div>
  );
}
