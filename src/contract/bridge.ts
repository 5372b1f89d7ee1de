import type { Endpoint } from './client.ts';

export interface PathRequest {
  kind: 'file' | 'files' | 'folder' | 'save';
  title: string;
  /** Without the dot. */
  extensions?: string[];
  /** The name offered when saving. */
  name?: string;
}

/** What a native menu asks the page to do. */
export type MenuAction = 'new-study' | 'open-study' | 'back-up' | 'undo' | 'redo' | 'keys' | `go:${string}`;

/** What only the Electron window can do. */
export interface Desktop<DroppedFile> {
  /** Empty if the dialog was cancelled. */
  choosePaths(request: PathRequest): Promise<string[]>;
  pathOf(file: DroppedFile): string;
  onMenu(listener: (action: MenuAction) => void): () => void;
}

/** All that the preload exposes to the page. */
export type Bridge<DroppedFile> = Endpoint & Desktop<DroppedFile>;

export const IPC = { request: 'request', event: 'event', choosePaths: 'choose-paths', menu: 'menu' } as const;
