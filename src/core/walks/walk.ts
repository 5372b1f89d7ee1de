import type { PacketSeries } from '../csi/series.ts';

/** Simulated and replayed walks never count in a figure for real ones. */
export const ORIGINS = ['captured', 'imported', 'simulated', 'replayed'] as const;
export type Origin = (typeof ORIGINS)[number];

export function isReal(origin: Origin): boolean {
  return origin === 'captured' || origin === 'imported';
}

/** Something that may make a walk unfit for training. */
export interface Flag {
  kind: string;
  message: string;
}

/** A labelled stretch [startUs, endUs) of a recording. */
export interface Walk {
  /** Stays the same through edits. */
  id: number;
  /** Names this exact version. Runs keep revisions, so that later edits do not change them. */
  revision: number;
  recordingId: number;
  origin: Origin;
  room: string;
  volunteer: string | null;
  label: string;
  startUs: number;
  endUs: number;
  /** The shape of most of its packets, such as "2x2x56", and how many have it. */
  shape: string;
  packets: number;
  /** Why it is left out of training, or null if it is not. */
  excluded: string | null;
  note: string;
  flags: Flag[];
}

/** Walks whose packets are fetched on demand, since a large study's do not fit in memory. */
export interface WalkSource {
  walks: readonly Walk[];
  /** In the order asked for. */
  read(walks: readonly Walk[]): Promise<PacketSeries[]>;
}

const PACKETS_PER_READ = 4000;

/** Each walk's row and packets, in order. One batch is fetched ahead while the last is being used. */
export async function* eachSeries(
  source: WalkSource,
  rows: readonly number[] = source.walks.map((_, row) => row),
): AsyncGenerator<[row: number, series: PacketSeries]> {
  const batches: number[][] = [];
  let packets = PACKETS_PER_READ;
  for (const row of rows) {
    if (packets >= PACKETS_PER_READ) {
      batches.push([]);
      packets = 0;
    }
    batches.at(-1)!.push(row);
    packets += source.walks[row]!.packets;
  }
  const fetch = (batch: number[] = []): Promise<PacketSeries[]> => {
    const read = batch.length ? source.read(batch.map((row) => source.walks[row]!)) : Promise.resolve([]);
    // A consumer that stops early never awaits the read ahead.
    read.catch(() => {});
    return read;
  };
  let ahead = fetch(batches[0]);
  for (const [index, batch] of batches.entries()) {
    const series = await ahead;
    ahead = fetch(batches[index + 1]);
    for (const [position, row] of batch.entries()) yield [row, series[position]!];
  }
}
