import { BookMarked, Boxes, FolderTree, type LucideIcon, Table2 } from 'lucide-react';
import type { PathRequest } from '../../../contract/bridge.ts';
import type { ExportFormat } from '../../../contract/features/exports.ts';

interface FormatCard {
  title: string;
  icon: LucideIcon;
  description: string;
  /** How to choose where it goes. */
  place(studyName: string): PathRequest;
  /** What to type next, given the name of what was written. */
  usage(name: string): string;
}

function saveAs(extension: string, suffix = ''): FormatCard['place'] {
  return (studyName) => ({
    kind: 'save',
    title: 'Export as',
    extensions: [extension],
    name: `${studyName}${suffix}.${extension}`,
  });
}

export const FORMAT_CARDS: Record<ExportFormat, FormatCard> = {
  npz: {
    title: 'NumPy',
    icon: Boxes,
    description: 'Complex CSI, times, labels, volunteers and folds, in one .npz that loads without pickle.',
    place: saveAs('npz'),
    usage: (name) => `d = np.load(${JSON.stringify(name)})\nX, y = abs(d["csi"])[d["grid"]], d["label"]`,
  },
  parquet: {
    title: 'Parquet',
    icon: Table2,
    description: 'A row for each packet, for pandas, and for DuckDB or Spark when one machine is too small.',
    place: saveAs('parquet'),
    usage: (name) => `packets = pd.read_parquet(${JSON.stringify(name)})`,
  },
  csv: {
    title: 'The paper’s CSV tree',
    icon: FolderTree,
    description:
      'Amplitude and phase in the folders and columns of the public dataset, for its authors’ scripts.',
    place: () => ({ kind: 'folder', title: 'Choose the folder to put Dataset in' }),
    usage: () => 'Dataset/VOLUNTEER/ROOM/Left_direction.csv',
  },
  bundle: {
    title: 'Publication bundle',
    icon: BookMarked,
    description:
      'Data, splits, settings, the report, checksums and a datasheet. Volunteers get new codes, and notes stay behind.',
    place: saveAs('zip', ' bundle'),
    usage: () => 'DATASHEET.md  SHA256SUMS  settings.json\ndata/  report/',
  },
};
