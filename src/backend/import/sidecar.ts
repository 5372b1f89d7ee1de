import { json } from 'node:stream/consumers';
import { type Layout, streamCount } from '../../core/csi/layout.ts';
import { Failure } from '../../core/failure.ts';
import { csvSidecar } from '../../core/formats/csv-sidecar.ts';
import type { Cut } from '../../core/import/cutter.ts';
import type { Labelling } from '../../core/import/labelling.ts';
import type { Origin } from '../../core/walks/walk.ts';
import { megabytes } from '../../core/words.ts';
import type { InputFile } from './input-file.ts';
import { LIMITS, overLimit } from './limits.ts';

export const RESAMPLED_COPY = 'It is a resampled copy of another file in the export.';

const MAX_STREAMS = 64;

/** What an export of ours says of a CSV, with its walks laid end to end. */
export interface Description {
  origin: Origin;
  labelling: Labelling;
  layout: Layout;
  walks: (Cut & { volunteer: string | null })[];
  timesUs: number[];
}

export async function readSidecar(
  file: InputFile | undefined,
): Promise<Description | 'resampled' | undefined> {
  if (!file) return undefined;
  if (file.bytes > LIMITS.sidecarBytes) {
    throw overLimit(`Its side file is larger than the limit of ${megabytes(LIMITS.sidecarBytes)}.`);
  }
  const { data } = csvSidecar.safeParse(await json(file.chunks(1 << 20)).catch(() => undefined));
  if (!data) throw sidecarFault('is damaged, or is not from Walkwave');
  if ('resampledFrom' in data) return 'resampled';
  const { origin, room, label, layout } = data;
  if (streamCount(layout) > MAX_STREAMS) throw sidecarFault(`gives more than ${MAX_STREAMS} streams`);
  const timesUs: number[] = [];
  let endUs = 0;
  const walks = data.walks.map(({ volunteer, durationUs, tUs }) => {
    if (tUs.some((time, row) => time >= durationUs || time < (tUs[row - 1] ?? 0))) {
      throw sidecarFault('has times out of order');
    }
    const startUs = endUs;
    endUs += durationUs;
    for (const time of tUs) timesUs.push(startUs + time);
    return { startUs, endUs, volunteer };
  });
  if (!Number.isSafeInteger(endUs)) throw sidecarFault('has impossible times');
  const volunteers = new Set(walks.map(({ volunteer }) => volunteer ?? undefined));
  const volunteer = volunteers.size === 1 ? [...volunteers][0] : undefined;
  return { origin, labelling: { room, label, volunteer }, layout, walks, timesUs };
}

export function sidecarFault(fault: string): Failure {
  return new Failure(
    'bad-input',
    `The .json file beside it ${fault}.`,
    'Export it again, or move the .json file away to import by path alone.',
  );
}
