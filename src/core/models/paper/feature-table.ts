import { LRUCache } from 'lru-cache';
import type { Layout } from '../../csi/layout.ts';
import { paperFeatures } from '../../features/paper-features.ts';
import { type Matrix, zeroMatrix } from '../../math/matrix.ts';
import { eachSeries, type WalkSource } from '../../walks/walk.ts';
import type { Job } from '../pipeline.ts';
import { layoutCheck, layoutKey } from '../training-input.ts';
import { type SignalSettings, signalSettings } from './settings.ts';

const CACHE_KEY = 'paper-features';
/** Of the memory budget. */
export const CACHE_SHARE = 1 / 16;

/** A row of features for each walk. Only those not seen lately under these settings are read. */
export async function featureTable(
  source: WalkSource,
  { layout, ticks, columns }: { layout: Layout; ticks: number; columns: number },
  settings: SignalSettings,
  job: Job,
): Promise<Matrix> {
  const cache = rowCache(job);
  const recipe = JSON.stringify([layoutKey(layout), ticks, signalSettings.parse(settings)]);
  const keys = source.walks.map(
    ({ revision, startUs, endUs }) => `${revision} ${startUs} ${endUs} ${recipe}`,
  );
  const table = zeroMatrix(keys.length, columns);
  const missing: number[] = [];
  for (const [row, key] of keys.entries()) {
    const known = cache.get(key);
    if (known) table.values.set(known, row * columns);
    else missing.push(row);
  }
  const checkLayout = layoutCheck(source.walks[0]!, layout);
  let done = 0;
  for await (const [row, series] of eachSeries(source, missing)) {
    checkLayout(source.walks[row]!, series.layout);
    const features = paperFeatures(series, ticks, settings);
    table.values.set(features, row * columns);
    cache.set(keys[row]!, features);
    job.report({ stage: 'Filtering the walks', fraction: ++done / missing.length });
  }
  return table;
}

function rowCache({ cache, memoryBudgetBytes }: Job): LRUCache<string, Float32Array> {
  if (!cache.has(CACHE_KEY)) {
    const maxSize = Math.ceil(memoryBudgetBytes * CACHE_SHARE);
    cache.set(
      CACHE_KEY,
      new LRUCache<string, Float32Array>({ maxSize, sizeCalculation: (row) => row.byteLength }),
    );
  }
  return cache.get(CACHE_KEY) as LRUCache<string, Float32Array>;
}
