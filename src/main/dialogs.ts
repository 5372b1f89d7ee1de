import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import type { PathRequest } from '../contract/bridge.ts';
import { problemOf } from '../contract/errors.ts';

const OPEN_PROPERTIES: Record<Exclude<PathRequest['kind'], 'save'>, OpenDialogOptions['properties']> = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
};

export async function choosePaths(
  window: BrowserWindow,
  { kind, title, extensions, name }: PathRequest,
): Promise<string[]> {
  const filters = extensions
    ? [{ name: extensions.map((extension) => `.${extension}`).join(', '), extensions }]
    : [];
  if (kind !== 'save') {
    return (await dialog.showOpenDialog(window, { title, filters, properties: OPEN_PROPERTIES[kind] }))
      .filePaths;
  }
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    filters,
    ...(name && { defaultPath: name }),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled ? [] : [filePath];
}

export async function showProblem(window: BrowserWindow, error: unknown): Promise<void> {
  const { message, hint = '' } = problemOf(error);
  await dialog.showMessageBox(window, { type: 'error', message, detail: hint });
}

export async function confirmQuitMidWalk(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'A walk is being recorded.',
    detail: 'If you quit now, it will not be saved. Earlier walks are safe.',
    buttons: ['Keep recording', 'Quit'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
