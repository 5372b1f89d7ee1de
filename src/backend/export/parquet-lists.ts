import type { ParquetWriter, SchemaElement } from 'hyparquet-writer';
import { writeColumn } from 'hyparquet-writer/src/column.js';

/** A list of 16-bit integers for each row, laid end to end. None is empty. */
export interface Lists {
  values: Int32Array;
  lengths: readonly number[];
}

export function listSchema(name: string): SchemaElement[] {
  return [
    { name, repetition_type: 'REQUIRED', converted_type: 'LIST', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', repetition_type: 'REQUIRED', type: 'INT32', converted_type: 'INT_16' },
  ];
}

/**
 * Adds the schema's next column to the row group last written. `ParquetWriter.write` would take the lists apart
 * value by value into growing arrays, which costs more than encoding them.
 */
export function appendLists(file: ParquetWriter, name: string, { values, lengths }: Lists): void {
  const definitionLevels = new Uint8Array(values.length).fill(1);
  const repetitionLevels = definitionLevels.slice();
  let rowStart = 0;
  for (const length of lengths) {
    repetitionLevels[rowStart] = 0;
    rowStart += length;
  }
  const schemaPath = [file.schema[0]!, ...listSchema(name)];
  const { chunk } = writeColumn({
    writer: file.writer,
    column: {
      columnName: name,
      element: schemaPath.at(-1)!,
      schemaPath,
      codec: file.codec,
      compressors: file.compressors,
      // Neighbouring tones are alike.
      encoding: 'DELTA_BINARY_PACKED',
      pageSize: 0,
      stats: false,
      columnIndex: false,
      offsetIndex: false,
    },
    pageData: {
      values,
      maxDefinitionLevel: 1,
      // Declared as plain arrays, but only indexed and sliced.
      definitionLevels: definitionLevels as unknown as number[],
      repetitionLevels: repetitionLevels as unknown as number[],
    },
  });
  const group = file.row_groups.at(-1)!;
  group.columns.push(chunk);
  group.total_byte_size += chunk.meta_data!.total_uncompressed_size;
  group.total_compressed_size! += chunk.meta_data!.total_compressed_size;
}
