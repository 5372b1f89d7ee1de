import { resolve } from 'node:path';
import type { ExportRequest, ExportResult } from '../../contract/features/exports.ts';
import type { JobContext } from '../jobs/jobs.ts';
import { Collection } from './collection.ts';
import { writeEntries, writeWhole } from './destination.ts';
import { chooseWalks } from './scope.ts';

export async function runExport(
  { store, report }: JobContext,
  request: ExportRequest,
): Promise<ExportResult> {
  const chosen = chooseWalks(store, request);
  const destination = { path: request.path, replace: request.replace, studyPath: store.path };
  const collection = (): Collection => new Collection(store, chosen.walks, request.seed);
  const result: ExportResult = { ...chosen.contents, path: resolve(request.path), files: [], codes: [] };
  const note = (notes: string[]): void => void result.notes.push(...notes);

  switch (request.format) {
    case 'npz': {
      const { writeNpz } = await import('./npz.ts');
      const file = await writeWhole(destination, async (draft) =>
        note(await writeNpz(draft, collection(), report)),
      );
      return { ...result, files: [file] };
    }
    case 'parquet': {
      const { writeParquet } = await import('./parquet.ts');
      return {
        ...result,
        files: [await writeWhole(destination, (draft) => writeParquet(draft, collection(), report))],
      };
    }
    case 'csv': {
      const { TREE_ENTRIES, writeCsvTree } = await import('./csv-tree.ts');
      const files = await writeEntries(destination, TREE_ENTRIES, (draft) =>
        note(writeCsvTree(draft, collection(), report)),
      );
      return { ...result, files };
    }
    case 'bundle': {
      const { writeBundle } = await import('./bundle/bundle.ts');
      const { notes, ...written } = await writeBundle({ store, report }, chosen, destination, request.seed);
      note(notes);
      return { ...result, ...written };
    }
  }
}
