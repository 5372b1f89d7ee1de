import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, parse, resolve, sep } from 'node:path';
import { Failure } from '../../core/failure.ts';
import type { FilePath } from '../../core/import/labelling.ts';
import type { OnProgress } from '../../core/progress.ts';
import { byName, counted, megabytes } from '../../core/words.ts';
import { type FileKind, isClutter, kindByContent, kindByName } from './file-kinds.ts';
import { diskFile, type InputFile, unreadable } from './input-file.ts';
import { LIMITS, overLimit } from './limits.ts';
import { Scratch } from './scratch.ts';
import { openZip } from './zip-archive.ts';

interface Place {
  /** Its path from the folder or archive that was chosen. */
  name: string;
  path: FilePath;
  /** The user chose this very file. */
  named: boolean;
}

export type FoundFile = Place & { file: InputFile; kind: Exclude<FileKind, 'archive'> };
export type Found = FoundFile | (Place & { failure: Failure });

/** What the archives within one chosen archive may still unpack to, together. */
interface Allowance {
  bytes: number;
}

/** Lists the files in folders and archives. They can be read until it is closed. */
export class FileFinder {
  readonly scratch = new Scratch();
  readonly #report: OnProgress;
  readonly #archives: { close(): void }[] = [];
  readonly #visitedFolders = new Set<string>();
  #entries = 0;

  constructor(report: OnProgress) {
    this.#report = report;
  }

  async find(paths: readonly string[]): Promise<Found[]> {
    const found: Found[][] = [];
    for (const path of new Set(paths.map((given) => resolve(given)))) {
      await stat(path).catch(unreadable(path));
      const segments = path.slice(parse(path).root.length).split(sep);
      const place = { name: basename(path), path: { segments, chosen: 0 }, named: true };
      found.push(await this.#onDisk(path, place));
    }
    return found.flat();
  }

  close(): void {
    for (const archive of this.#archives) archive.close();
    this.scratch.clear();
  }

  #onDisk(path: string, place: Place): Promise<Found[]> {
    this.#count();
    return this.#orFailure(place, async () => {
      const stats = await stat(path).catch(unreadable('It'));
      if (stats.isDirectory()) return this.#inFolder(path, place);
      if (!stats.isFile())
        throw new Failure('bad-input', 'It is a pipe or a device.', 'Save it as a file first.');
      const file = diskFile(path, stats.size);
      const byExtension = kindByName(place.name);
      const kind = place.named && byExtension === 'capture' ? await kindByContent(path, file) : byExtension;
      if (kind !== 'archive') return [{ ...place, file, kind }];
      return this.#inArchive(path, place, 1, {
        bytes: Math.max(LIMITS.smallArchiveBytes, file.bytes * LIMITS.expansion),
      });
    });
  }

  async #inFolder(path: string, place: Place): Promise<Found[]> {
    // Links can lead in a circle.
    const identity = await realpath(path);
    if (this.#visitedFolders.has(identity)) return [];
    this.#visitedFolders.add(identity);
    const found: Found[][] = [];
    for (const name of (await readdir(path).catch(unreadable('It'))).sort(byName)) {
      if (!isClutter(name)) found.push(await this.#onDisk(join(path, name), inside(place, [name])));
    }
    return found.flat();
  }

  async #inArchive(path: string, place: Place, depth: number, allowance: Allowance): Promise<Found[]> {
    const archive = await openZip(path);
    this.#archives.push(archive);
    const members: (Place & { file: InputFile })[] = [];
    for await (const { segments, file } of archive.entries) {
      this.#count();
      allowance.bytes -= file.bytes;
      if (allowance.bytes < 0) throw bomb();
      if (!segments.some(isClutter)) members.push({ ...inside(place, segments), file });
    }
    const found: Found[][] = [];
    for (const member of members.sort((a, b) => byName(a.name, b.name))) {
      const kind = kindByName(member.name);
      if (kind !== 'archive') found.push([{ ...member, kind }]);
      else if (depth === LIMITS.archiveDepth) throw overLimit(`Archives are nested more than ${depth} deep.`);
      else {
        const copy = await this.scratch.copy(member.file, () => this.#tick());
        found.push(await this.#inArchive(copy, member, depth + 1, allowance));
      }
    }
    return found.flat();
  }

  /** One unreadable file or archive does not stop the rest. */
  async #orFailure(place: Place, find: () => Promise<Found[]>): Promise<Found[]> {
    try {
      return await find();
    } catch (failure) {
      const endsAll =
        !(failure instanceof Failure) || failure.code === 'cancelled' || this.#entries > LIMITS.entries;
      if (endsAll) throw failure;
      return [{ ...place, failure }];
    }
  }

  #count(): void {
    if (++this.#entries > LIMITS.entries)
      throw overLimit(`One import takes at most ${counted(LIMITS.entries, 'file')}.`);
    this.#tick();
  }

  #tick(): void {
    this.#report({ stage: `Looking through ${counted(this.#entries, 'file')}`, fraction: 0 });
  }
}

function inside({ name, path }: Place, segments: string[]): Place {
  const chosen = path.chosen + segments.length;
  if (chosen > LIMITS.folderDepth)
    throw overLimit(`Folders are nested more than ${LIMITS.folderDepth} deep.`);
  return {
    name: [name, ...segments].join('/'),
    path: { segments: [...path.segments, ...segments], chosen },
    named: false,
  };
}

function bomb(): Failure {
  const [times, floor] = [LIMITS.expansion, megabytes(LIMITS.smallArchiveBytes)];
  return overLimit(
    `It would unpack to over ${floor} and ${times} times its size, which is the limit for archives.`,
  );
}
