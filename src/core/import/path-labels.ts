import { DEFAULT_LABELS, EMPTY } from '../walks/labels.ts';
import { combined, type FilePath, type Labelling, withoutExtension } from './labelling.ts';
import { compilePattern } from './path-pattern.ts';

/** The public dataset's two kinds of file. Its authors spell the second "activty". */
const DIRECTION_FILE = /^(.+)[_ -]direction$/i;
const EMPTY_ROOM_FILE = /^empty[_ -]activi?ty[_ -](.+)$/i;

const VOLUNTEER_CODE = /^(v|p|s|u|volunteer|participant|person|subject|user)?[_ -]?\d{1,3}$/i;
const COLLECTION_FOLDER = /^(data|dataset|captures|recordings|walks|raw)$/i;

export interface LabellingChoices extends Labelling {
  pattern?: string | undefined;
}

export const NO_MATCH = 'Its path does not match the pattern.';

/** Undefined for a path that the pattern does not match. `described` is what an export says of its own file. */
export type Labeller = (path: FilePath, described?: Labelling | null) => Labelling | undefined;

/** What the user states outright comes first, then their pattern, then an export's word, then common habits. */
export function labeller({ pattern, ...stated }: LabellingChoices): Labeller {
  const match = pattern === undefined ? undefined : compilePattern(pattern);
  return (path, described) => {
    if (!match) return combined(stated, described ?? guess(path));
    const found = match(path.segments);
    return found && combined(stated, found, described ?? undefined);
  };
}

export function isDatasetFile(fileName: string): boolean {
  const stem = withoutExtension(fileName);
  return /\.csv$/i.test(fileName) && (DIRECTION_FILE.test(stem) || EMPTY_ROOM_FILE.test(stem));
}

function guess({ segments, chosen }: FilePath): Labelling {
  const stem = withoutExtension(segments.at(-1)!).trim();
  const emptyRoom = EMPTY_ROOM_FILE.exec(stem)?.[1];
  if (emptyRoom) return { label: EMPTY, room: emptyRoom.replaceAll('_', ' ') };

  const folders = segments.slice(0, -1).reverse();
  const folderLabel = DEFAULT_LABELS.find((label) => label === folders[0]?.toLowerCase());
  const label = DIRECTION_FILE.exec(stem)?.[1] ?? labelAmongWords(stem) ?? folderLabel;
  const labelFolders = folderLabel ? 1 : 0;
  return {
    label,
    ...guessPeople(folders.slice(labelFolders), chosen - 1 - labelFolders, label !== undefined),
  };
}

function labelAmongWords(stem: string): string | undefined {
  const words = stem.toLowerCase().split(/\P{L}+/u);
  const labels = DEFAULT_LABELS.filter((label) => words.includes(label));
  return labels.length === 1 ? labels[0] : undefined;
}

/** `folders` run outwards from the file, and the first `chosen` of them lie within the user's choice. */
function guessPeople(folders: string[], chosen: number, labelled: boolean): Labelling {
  const [inner, outer, outermost] = folders;
  const isName = (depth: number): boolean => depth < chosen && !COLLECTION_FOLDER.test(folders[depth]!);
  if (inner === undefined) return {};
  if (outer !== undefined && VOLUNTEER_CODE.test(outer)) return { volunteer: outer, room: inner };
  if (VOLUNTEER_CODE.test(inner)) return { volunteer: inner, room: isName(1) ? outer : undefined };
  // With no label and no code, nothing says that these folders describe walks.
  if (!labelled) return {};
  if (isName(1) || outermost?.toLowerCase() === 'dataset') return { volunteer: outer, room: inner };
  return isName(0) ? { room: inner } : {};
}
