import { LRUCache } from 'lru-cache';
import type { Layout } from '../../csi/layout.ts';
import { canBeExemplar, type PackedChannels, packChannels } from '../../detection/exemplars.ts';
import { Failure } from '../../failure.ts';
import { describeMotion, featureLength, type MotionFeatures } from '../../features/motion-features.ts';
import { type RidgeBlock, ridgeBlock } from '../../math/ridge-block.ts';
import { range, sum } from '../../math/statistics.ts';
import { eachSeries, type Walk, type WalkSource } from '../../walks/walk.ts';
import { counted, megabytes } from '../../words.ts';
import type { Job } from '../pipeline.ts';
import { layoutCheck } from '../training-input.ts';

export interface DescribedWalk extends MotionFeatures {
  /** Names its packets, and so outlasts a change of label. */
  key: string;
  layout: Layout;
  /** Kept in a small study, where a saved model takes much of it, so that no walk is read twice. */
  exemplar: PackedChannels | undefined;
}

/** Walks that are solved together. No label goes into it, so every fold shares it. */
export interface WalkBlock {
  walks: DescribedWalk[];
  order: RidgeBlock;
  place: RidgeBlock;
}

export interface PlacedBlock extends WalkBlock {
  /** Each walk's row in the source. */
  sourceRows: number[];
}

/** Up to this many walks are solved exactly, as one block. A block's cost a walk grows with its square. */
const BLOCK_WALKS = 512;
/** One block's features as floats, on both sides of the matrix product, and the packets being read. */
const WORKING_BYTES = 96e6;
const MOST_CACHED_BYTES = 700e6;
const CACHE_KEY = 'motion/blocks';

/** The source's walks, described and dealt into blocks. Only walks that the cache lacks are read. */
export async function blocksOf(source: WalkSource, penalty: number, job: Job): Promise<PlacedBlock[]> {
  const cache = blockCache(job);
  const earlier = [...cache.values()];
  const described = new Map(earlier.flatMap(({ walks }) => walks.map((walk) => [walk.key, walk])));
  const keys = source.walks.map(keyOf);
  const layout = described.get(keys[0]!)?.layout ?? (await source.read(source.walks.slice(0, 1)))[0]!.layout;
  checkMemory(keys.length, layout, job);
  const checkLayout = layoutCheck(source.walks[0]!, layout);

  const blocks: PlacedBlock[] = [];
  let done = 0;
  for (const sourceRows of deal(source.walks)) {
    const missing = sourceRows.filter((row) => !described.has(keys[row]!));
    done += sourceRows.length - missing.length;
    for await (const [row, series] of eachSeries(source, missing)) {
      const { features, channels } = describeMotion(series);
      const isKept = keys.length <= BLOCK_WALKS && canBeExemplar(source.walks[row]!);
      const exemplar = isKept ? packChannels(channels) : undefined;
      described.set(keys[row]!, { ...features, key: keys[row]!, layout: series.layout, exemplar });
      job.report({ stage: 'Measuring motion', fraction: ++done / keys.length });
    }
    const walks = sourceRows.map((row) => described.get(keys[row]!)!);
    for (const [position, row] of sourceRows.entries())
      checkLayout(source.walks[row]!, walks[position]!.layout);
    const block = await blockOf(walks, penalty, earlier);
    cache.set(`${penalty} ${walks[0]!.key} ${walks.at(-1)!.key} ${walks.length}`, block);
    blocks.push({ ...block, sourceRows });
  }
  return blocks;
}

/** In the source's order. */
export function walksByRow(blocks: readonly PlacedBlock[]): DescribedWalk[] {
  const byRow = new Array<DescribedWalk>(sum(blocks.map(({ walks }) => walks.length)));
  for (const { sourceRows, walks } of blocks)
    for (const [position, row] of sourceRows.entries()) byRow[row] = walks[position]!;
  return byRow;
}

function keyOf({ id, startUs, endUs, packets }: Walk): string {
  return `${id}/${startUs}/${endUs}/${packets}`;
}

/** Each block gets a fair sample of the study, and a new walk joins the end of just one of them. */
function deal(walks: readonly Walk[]): number[][] {
  const hands = range(Math.ceil(walks.length / BLOCK_WALKS)).map((): number[] => []);
  // Multiples of an irrational number spread evenly, and never fall in step with a protocol's cycle.
  for (const [row, { id }] of walks.entries())
    hands[Math.floor(((id * Math.SQRT2) % 1) * hands.length)]!.push(row);
  return hands.filter((rows) => rows.length > 0);
}

/** Carries on from the longest earlier block that these walks begin with. */
async function blockOf(
  walks: DescribedWalk[],
  penalty: number,
  earlier: readonly WalkBlock[],
): Promise<WalkBlock> {
  const [start] = earlier
    .filter((block) => block.order.penalty === penalty)
    .filter((block) => block.walks.every(({ key }, position) => key === walks[position]?.key))
    .sort((a, b) => b.walks.length - a.walks.length);
  if (start?.walks.length === walks.length) return start;
  const [orders, places] = [walks.map(({ order }) => order), walks.map(({ place }) => place)];
  return {
    walks,
    order: await ridgeBlock(orders, { penalty, constant: 0 }, start?.order),
    place: await ridgeBlock(places, { penalty, constant: 1 }, start?.place),
  };
}

function blockCache({ cache, memoryBudgetBytes }: Job): LRUCache<string, WalkBlock> {
  if (!cache.has(CACHE_KEY)) {
    const maxSize = Math.ceil(Math.min(MOST_CACHED_BYTES, memoryBudgetBytes / 2));
    const sizeCalculation = ({ walks }: WalkBlock): number => bytesOf(walks.length, walks[0]!.layout);
    cache.set(CACHE_KEY, new LRUCache({ max: 128, maxSize, sizeCalculation }));
  }
  return cache.get(CACHE_KEY) as LRUCache<string, WalkBlock>;
}

/** Two byte rows a walk, and its share of two triangles of doubles. */
function bytesOf(walks: number, layout: Layout): number {
  return walks * (2 * featureLength(layout) + 8 * Math.min(walks, BLOCK_WALKS));
}

function checkMemory(walks: number, layout: Layout, { memoryBudgetBytes }: Job): void {
  const bytes = bytesOf(walks, layout) + WORKING_BYTES;
  if (bytes <= memoryBudgetBytes) return;
  throw new Failure(
    'limit',
    `The motion model needs about ${megabytes(bytes)} for ${counted(walks, 'walk')}, and ${megabytes(memoryBudgetBytes)} is allowed.`,
    'Choose one room or fewer walks, or use the command line on a computer with more memory.',
  );
}
