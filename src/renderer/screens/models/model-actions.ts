import type { ModelInfo } from '../../../contract/features/learning.ts';
import { MODEL_EXTENSION } from '../../../core/models/model-file.ts';
import { listed } from '../../../core/words.ts';
import { call } from '../../client.ts';
import { choosePath, fileName } from '../../files/choose-paths.ts';
import { toast, toastError } from '../../ui/toast.tsx';

export async function exportModel({ id, spec, rooms }: ModelInfo): Promise<void> {
  const place = rooms.length === 1 ? rooms[0]!.replace(/[^\p{L}\p{N}]+/gu, '-') : 'pooled';
  const name = `${spec.kind}-${place}.${MODEL_EXTENSION}`;
  const path = await choosePath({
    kind: 'save',
    title: 'Export the model',
    extensions: [MODEL_EXTENSION],
    name,
  });
  if (path)
    await call('models.export', { id, path }).then(() => toast(`Exported ${fileName(path)}`), toastError);
}

export async function importModel(): Promise<void> {
  const path = await choosePath({ kind: 'file', title: 'Import a model' });
  if (!path) return;
  const announce = ({ rooms }: ModelInfo): void => toast(`Imported a model for ${listed(rooms)}`);
  await call('models.import', { path }).then(announce, toastError);
}
