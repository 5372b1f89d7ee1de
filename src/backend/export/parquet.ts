import { fileWriter, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import type { TimedPacket } from '../../core/csi/packet.ts';
import { sum } from '../../core/math/statistics.ts';
import type { OnProgress } from '../../core/progress.ts';
import { type Collection, type ExportedWalk, walkCounter } from './collection.ts';
import { appendLists, type Lists, listSchema } from './parquet-lists.ts';

interface Row {
  walk: ExportedWalk;
  packet: TimedPacket;
}

interface Scalar {
  element: SchemaElement;
  value(row: Row): unknown;
}

/** A row group is built in memory. */
const VALUES_PER_ROW_GROUP = 1_000_000;

const TEXT = { type: 'BYTE_ARRAY', converted_type: 'UTF8' } as const;
const INTEGER = { type: 'INT32' } as const;

const SCALARS: Scalar[] = [
  scalar('walk', INTEGER, ({ walk }) => walk.id),
  scalar('label', TEXT, ({ walk }) => walk.label),
  scalar('volunteer', { ...TEXT, repetition_type: 'OPTIONAL' }, ({ walk }) => walk.volunteer),
  scalar('room', TEXT, ({ walk }) => walk.room),
  scalar('origin', TEXT, ({ walk }) => walk.origin),
  scalar('fold', INTEGER, ({ walk }) => walk.fold),
  scalar('shuffled_fold', INTEGER, ({ walk }) => walk.shuffledFold),
  scalar('t_us', { type: 'INT64' }, ({ packet }) => BigInt(packet.tUs)),
  scalar('rssi_dbm', { type: 'DOUBLE', repetition_type: 'OPTIONAL' }, ({ packet }) => packet.rssiDbm),
  scalar('tx', INTEGER, ({ walk }) => walk.layout.tx),
  scalar('rx', INTEGER, ({ walk }) => walk.layout.rx),
];

const LISTS = Object.entries<(rows: Row[]) => Lists>({
  subcarriers: (rows) => listsOf(rows.map(({ walk }) => walk.layout.subcarriers)),
  real: (rows) =>
    listsOf(
      rows.map(({ packet }) => packet.iq),
      0,
      2,
    ),
  imag: (rows) =>
    listsOf(
      rows.map(({ packet }) => packet.iq),
      1,
      2,
    ),
});

/** One row for each packet. */
export function writeParquet(path: string, collection: Collection, report: OnProgress): void {
  const counted = walkCounter(report, 'Writing Parquet', collection.walks.length);
  const schema = [
    { name: 'packet', num_children: SCALARS.length + LISTS.length },
    ...SCALARS.map(({ element }) => element),
    ...LISTS.flatMap(([name]) => listSchema(name)),
  ];
  const file = new ParquetWriter({ writer: fileWriter(path), schema });
  for (const rows of rowGroups(collection, counted)) {
    const columnData = SCALARS.map(({ element, value }) => ({ name: element.name, data: rows.map(value) }));
    file.write({ columnData, rowGroupSize: rows.length });
    for (const [name, lists] of LISTS) appendLists(file, name, lists(rows));
  }
  file.finish();
}

function* rowGroups(collection: Collection, counted: () => void): Generator<Row[]> {
  let rows: Row[] = [];
  let values = 0;
  for (const walk of collection.walks) {
    for (const page of collection.pages(walk)) {
      for (const packet of page) {
        rows.push({ walk, packet });
        values += packet.iq.length;
        if (values < VALUES_PER_ROW_GROUP) continue;
        yield rows;
        [rows, values] = [[], 0];
      }
    }
    counted();
  }
  if (rows.length > 0) yield rows;
}

function scalar(name: string, type: Omit<SchemaElement, 'name'>, value: Scalar['value']): Scalar {
  return { value, element: { name, repetition_type: 'REQUIRED', ...type } };
}

/** Of each source, every `step`th value from `first` on. */
function listsOf(sources: readonly ArrayLike<number>[], first = 0, step = 1): Lists {
  const lengths = sources.map(({ length }) => length / step);
  const values = new Int32Array(sum(lengths));
  let at = 0;
  for (const source of sources) {
    for (let index = first; index < source.length; index += step) values[at++] = source[index]!;
  }
  return { values, lengths };
}
