import { fileWriter, ParquetWriter, type SchemaElement } from 'hyparquet-writer';
import type { TimedPacket } from '../../core/csi/packet.ts';
import type { OnProgress } from '../../core/progress.ts';
import { type Collection, type ExportedWalk, walkCounter } from './collection.ts';

interface Row {
  walk: ExportedWalk;
  packet: TimedPacket;
}

interface Column {
  name: string;
  schema: SchemaElement[];
  value(row: Row): unknown;
}

/** A row group is built in memory. */
const VALUES_PER_ROW_GROUP = 250_000;

const TEXT = { type: 'BYTE_ARRAY', converted_type: 'UTF8' } as const;
const INTEGER = { type: 'INT32' } as const;

const COLUMNS: Column[] = [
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
  list('subcarriers', ({ walk }) => walk.layout.subcarriers),
  list('real', ({ packet }) => everyOther(packet.iq, 0)),
  list('imag', ({ packet }) => everyOther(packet.iq, 1)),
];

/** One row for each packet. */
export function writeParquet(path: string, collection: Collection, report: OnProgress): void {
  const counted = walkCounter(report, 'Writing Parquet', collection.walks.length);
  const schema = [
    { name: 'packet', num_children: COLUMNS.length },
    ...COLUMNS.flatMap((column) => column.schema),
  ];
  const writer = new ParquetWriter({ writer: fileWriter(path), schema });
  for (const rows of rowGroups(collection, counted)) {
    const columnData = COLUMNS.map(({ name, value, schema }) => ({
      name,
      data: rows.map(value),
      statistics: schema.length === 1,
    }));
    writer.write({ columnData, rowGroupSize: rows.length });
  }
  writer.finish();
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

function scalar(name: string, type: Omit<SchemaElement, 'name'>, value: Column['value']): Column {
  return { name, value, schema: [{ name, repetition_type: 'REQUIRED', ...type }] };
}

function list(name: string, value: (row: Row) => readonly number[]): Column {
  const schema: SchemaElement[] = [
    { name, repetition_type: 'REQUIRED', converted_type: 'LIST', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', repetition_type: 'REQUIRED', type: 'INT32', converted_type: 'INT_16' },
  ];
  return { name, value, schema };
}

function everyOther(iq: Int16Array, first: 0 | 1): number[] {
  const part: number[] = [];
  for (let index = first; index < iq.length; index += 2) part.push(iq[index]!);
  return part;
}
