export const FIELDS = ['volunteer', 'room', 'label'] as const;
export type Field = (typeof FIELDS)[number];

/** What is known of a file's walks. */
export type Labelling = { [Name in Field]?: string | undefined };

/** Every recording needs a room. */
export const UNNAMED_ROOM = 'unnamed room';

/** Walks with this label are excluded from training. */
export const UNLABELLED = 'unlabelled';

export interface FilePath {
  /** The folders, then the file. An archive counts as a folder. */
  segments: string[];
  /** How many of the last segments lie within what the user chose. Those above may have any name at all. */
  chosen: number;
}

export function withoutExtension(fileName: string): string {
  return fileName.replace(/(?<=.)\.[a-z][a-z\d]{0,9}$/i, '');
}

/** For each field, the first labelling that has it wins. */
export function combined(...labellings: (Labelling | undefined)[]): Labelling {
  const first = (field: Field): string | undefined =>
    labellings.map((labelling) => labelling?.[field]?.trim().normalize()).find(Boolean);
  return { volunteer: first('volunteer'), room: first('room'), label: first('label')?.toLowerCase() };
}
