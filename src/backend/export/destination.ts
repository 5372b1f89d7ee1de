import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { Failure } from '../../core/failure.ts';
import { listed } from '../../core/words.ts';

export interface Destination {
  path: string;
  /** Whether the user has agreed to lose what is there. */
  replace: boolean;
  studyPath: string;
}

/** What one kind of output puts in its folder. */
export interface Entries {
  names: readonly string[];
  /** Matches the path of a file that shows folders of these names to be an earlier output of ours. */
  mark?: RegExp;
}

type Draft = (draftPath: string) => void | Promise<void>;

const STUDY_FILE = /\.walkwave(-wal|-shm)?$/i;

/** One file, which appears complete or not at all. Answers with its path. */
export async function writeWhole(destination: Destination, write: Draft): Promise<string> {
  const path = resolve(destination.path);
  if (STUDY_FILE.test(path)) throw wouldReplaceStudy(path);
  if (isFolder(path)) {
    throw new Failure('bad-input', `${path} is a folder.`, 'Give the name of the file to write.');
  }
  const name = basename(path);
  await writeEntries({ ...destination, path: dirname(path) }, { names: [name] }, (draft) =>
    write(join(draft, name)),
  );
  return path;
}

/**
 * Files and folders, drafted out of sight and then moved into a folder. Whatever else
 * the folder holds stays. Answers with every file written.
 */
export async function writeEntries(
  destination: Destination,
  entries: Entries,
  write: Draft,
): Promise<string[]> {
  const folder = resolve(destination.path);
  checkDestination(destination, entries);
  let created: string | undefined;
  let workspace: string | undefined;
  try {
    created = mkdirSync(folder, { recursive: true });
    workspace = mkdtempSync(join(folder, '.walkwave-draft-'));
    const draft = join(workspace, 'new');
    mkdirSync(draft);
    await write(draft);
    const files = filesUnder(draft);
    // Writing can take minutes, in which something else may have appeared.
    checkDestination(destination, entries);
    for (const [index, entry] of entries.names.entries()) {
      if (existsSync(join(folder, entry))) renameSync(join(folder, entry), join(workspace, `old-${index}`));
      if (existsSync(join(draft, entry))) renameSync(join(draft, entry), join(folder, entry));
    }
    return files.map((file) => join(folder, file));
  } catch (error) {
    throw writeFailure(error, folder);
  } finally {
    if (workspace) rmSync(workspace, { recursive: true, force: true });
    if (created && filesUnder(created).length === 0) rmSync(created, { recursive: true });
  }
}

/** Refuses what `writeEntries` would refuse, so that long work need not be done first. */
export function checkDestination({ path, replace, studyPath }: Destination, { names, mark }: Entries): void {
  if (existsSync(path) && !isFolder(path)) {
    throw new Failure('bad-input', `${resolve(path)} is a file.`, 'Choose a folder to write into.');
  }
  const taken = names.map((name) => resolve(path, name)).filter((target) => existsSync(target));
  const study = realpathSync.native(studyPath);
  for (const target of taken) {
    const real = realpathSync.native(target);
    // SQLite keeps a study's latest changes in files named after it.
    if (study.startsWith(`${real}${sep}`) || real.replace(/-(wal|shm)$/, '') === study)
      throw wouldReplaceStudy(target);
  }
  if (mark) refuseOthersFolders(taken, mark);
  if (taken.length > 0 && !replace) {
    throw new Failure(
      'conflict',
      `${listed(taken)} already ${taken.length > 1 ? 'exist' : 'exists'}.`,
      'Choose another place, or replace what is there (--replace).',
    );
  }
}

/** A folder is replaced whole, and people have their own named "data" or "figures". */
function refuseOthersFolders(taken: readonly string[], mark: RegExp): void {
  const contents = new Map(taken.filter(isFolder).map((folder) => [folder, filesUnder(folder)]));
  const files = [...taken.map((target) => basename(target)), ...[...contents.values()].flat()];
  const filled = [...contents.keys()].find((folder) => contents.get(folder)!.length > 0);
  if (filled && !files.some((file) => mark.test(file))) {
    throw new Failure(
      'refused',
      `${filled} holds files that Walkwave did not write, and they would be lost.`,
      'Choose another place.',
    );
  }
}

/** Paths from `folder`, in a fixed order. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function wouldReplaceStudy(path: string): Failure {
  return new Failure('refused', `Writing to ${path} could destroy a study.`, 'Choose another name.');
}

/** Words the system's errors for the user; passes others through. */
function writeFailure(error: unknown, folder: string): unknown {
  if (!(error instanceof Error) || !('syscall' in error)) return error;
  return (error as NodeJS.ErrnoException).code === 'ENOSPC'
    ? new Failure('storage', `The disk that holds ${folder} is full.`, 'Free some space, then try again.')
    : new Failure(
        'storage',
        `Could not write in ${folder}: ${error.message}`,
        'Choose a folder that you may write to.',
      );
}
