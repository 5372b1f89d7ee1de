import type { ReadOptions } from '../../contract/features/imports.ts';
import { shapeOf } from '../../core/csi/layout.ts';
import type { CaptureFormat } from '../../core/formats/names.ts';
import { namedBatches, openCapture } from './read-capture.ts';

export interface Inspection {
  format: CaptureFormat;
  records: number;
  recordsWithCsi: number;
  /** Those that an import would keep. */
  packets: number;
  /** Packets by shape, such as "2x2x56", and by transmitter. */
  shapes: Record<string, number>;
  transmitters: Record<string, number>;
  /** Null for a file with no clock. */
  durationS: number | null;
  notes: string[];
}

export async function inspectCapture(path: string, options: ReadOptions): Promise<Inspection> {
  const reader = await openCapture(path, options);
  for await (const _ of namedBatches(reader, path));
  const { ledger, timeline } = reader;
  const shapes: Record<string, number> = {};
  for (const [layout, packets] of timeline.layouts)
    shapes[shapeOf(layout)] = (shapes[shapeOf(layout)] ?? 0) + packets;
  return {
    format: reader.format!,
    records: ledger.records,
    recordsWithCsi: ledger.recordsWithCsi,
    packets: timeline.packets,
    shapes,
    transmitters: Object.fromEntries(timeline.transmitters),
    durationS: timeline.hasClock ? timeline.durationUs() / 1e6 : null,
    notes: ledger.notes(),
  };
}
