import { useMemo } from 'react';
import type { Walk } from '../../../core/walks/walk.ts';
import { useAnswer } from '../../queries.ts';

const BLOCK_ROWS = 40;

/** The walks around a row, by id: a block before it and a tall window's worth after. */
export function useWalksNear(ids: readonly number[], row: number): ReadonlyMap<number, Walk> {
  const block = Math.floor(row / BLOCK_ROWS);
  const near = ids.slice(Math.max(0, block - 1) * BLOCK_ROWS, (block + 3) * BLOCK_ROWS);
  const { data } = useAnswer('walks.list', { ids: near }, { keepLast: true });
  return useMemo(() => new Map(data?.map((walk) => [walk.id, walk])), [data]);
}
