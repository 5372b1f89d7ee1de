import { type Reply, unwrap } from '../../contract/errors.ts';
import { desktop } from '../client.ts';

/** Paths at which the backend can read what was dropped. Call it during the drop event itself. */
export async function droppedPaths({ files, items }: DataTransfer): Promise<string[]> {
  if (desktop) return [...files].map(desktop.pathOf).filter(Boolean);
  const batch = crypto.randomUUID();
  const dropped = [...items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const paths: string[] = [];
  for (const item of dropped) {
    const path = item && (await upload(item, `${batch}/${item.name}`));
    if (path) paths.push(path);
  }
  return paths;
}

/** Answers with where the copy is, or undefined for a folder with no files. */
async function upload(item: FileSystemEntry | File, path: string): Promise<string | undefined> {
  if (item instanceof File) {
    const address = `/${location.search}&${new URLSearchParams({ path })}`;
    const response = await fetch(address, { method: 'PUT', body: item, referrerPolicy: 'same-origin' });
    return unwrap((await response.json()) as Reply<string>);
  }
  if (item.isFile) {
    return upload(
      await new Promise<File>((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject)),
      path,
    );
  }
  let folder: string | undefined;
  for await (const child of childrenOf(item as FileSystemDirectoryEntry)) {
    folder = (await upload(child, `${path}/${child.name}`))?.slice(0, -child.name.length - 1) ?? folder;
  }
  return folder;
}

async function* childrenOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield* batch;
  }
}
