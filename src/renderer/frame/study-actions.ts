import { STUDY_EXTENSION } from '../../contract/features/workspace.ts';
import { call } from '../client.ts';
import { choosePath, fileName } from '../files/choose-paths.ts';
import { toast, toastError } from '../ui/toast.tsx';

const extensions = [STUDY_EXTENSION];

export function studyName(path: string): string {
  return fileName(path).replace(/\.[^.]*$/, '');
}

export async function newStudy(): Promise<void> {
  const path = await choosePath({
    kind: 'save',
    title: 'New study',
    name: `New study.${STUDY_EXTENSION}`,
    extensions,
  });
  if (path) await call('workspace.create', { path }).catch(toastError);
}

/** Asks which, unless told. */
export async function openStudy(known?: string): Promise<void> {
  const path = known ?? (await choosePath({ kind: 'file', title: 'Open a study', extensions }));
  if (path) await call('workspace.open', { path }).catch(toastError);
}

export async function backUp(): Promise<void> {
  await call('study.backup').then((path) => toast('Backed up', path), toastError);
}

export async function stepHistory(step: 'undo' | 'redo'): Promise<void> {
  const done = { undo: 'Undone', redo: 'Redone' }[step];
  await call(`history.${step}`).then(
    (edit) => (edit ? toast(done, edit) : toast(`Nothing to ${step}`)),
    toastError,
  );
}
