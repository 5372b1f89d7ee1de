import { z } from 'zod';
import { command } from '../command.ts';
import type { Problem } from '../errors.ts';
import { path } from '../fields.ts';

export const STUDY_EXTENSION = 'walkwave';

export interface WorkspaceState {
  /** The open study, or null with the reason why none is. */
  studyPath: string | null;
  problem: Problem | null;
  recent: string[];
  logPath: string;
}

export interface FolderListing {
  folder: string;
  parent: string;
  separator: string;
  entries: { name: string; isFolder: boolean }[];
}

/** What the window and the browser host offer around the open study. */
export const workspaceCommands = {
  'workspace.state': command().returns<WorkspaceState>(),
  'workspace.open': command(z.object({ path })).returns<void>(),
  'workspace.create': command(z.object({ path })).returns<void>(),
  /** For choosing files in a browser, which has no dialog that gives paths. */
  'workspace.browse': command(z.object({ folder: path.optional() })).returns<FolderListing>(),
};

export interface WorkspaceEvents {
  'workspace.opened': { studyPath: string };
}
