import { useState } from 'react';
import type { KeyBinding } from '../../ui/keys.tsx';

const PAGE_ROWS = 12;

export interface Selection {
  /** The row under the cursor. */
  index: number;
  marked: ReadonlySet<number>;
  /** The marked walks that are listed, or else the one under the cursor. */
  selectedIds: number[];
  moveTo(index: number, marking?: 'keep' | 'extend' | 'toggle'): void;
  keys: KeyBinding[];
}

/** A cursor and marks over a list of ids. When its walk leaves the list, the cursor stays on the same row. */
export function useSelection(ids: readonly number[]): Selection {
  const [cursor, setCursor] = useState({ id: 0, index: 0 });
  const [marked, setMarked] = useState<ReadonlySet<number>>(new Set());
  const clamp = (row: number): number => Math.max(0, Math.min(row, ids.length - 1));
  const found = ids.indexOf(cursor.id);
  const index = found >= 0 ? found : clamp(cursor.index);

  const moveTo: Selection['moveTo'] = (wanted, marking = 'keep') => {
    const row = clamp(wanted);
    const id = ids[row];
    if (id === undefined) return;
    setCursor({ id, index: row });
    if (marking === 'toggle') setMarked(marked.symmetricDifference(new Set([id])));
    if (marking === 'extend')
      setMarked(marked.union(new Set(ids.slice(Math.min(row, index), Math.max(row, index) + 1))));
  };
  const stepKeys = (keys: string[], description: string, rows: number, marking?: 'extend'): KeyBinding => ({
    keys,
    description,
    repeats: true,
    action: (key) => moveTo(index + (key === keys[0] ? -rows : rows), marking),
  });
  const markedIds = marked.size > 0 ? ids.filter((id) => marked.has(id)) : [];

  return {
    index,
    marked,
    moveTo,
    selectedIds: markedIds.length > 0 ? markedIds : ids.slice(index, index + 1),
    keys: [
      stepKeys(['up', 'down'], 'Previous or next walk', 1),
      stepKeys(['pageup', 'pagedown'], 'A page up or down', PAGE_ROWS),
      stepKeys(['home', 'end'], 'First or last walk', ids.length),
      stepKeys(['shift+up', 'shift+down'], 'Select as you move', 1, 'extend'),
      { keys: ['space'], description: 'Select this walk', action: () => moveTo(index, 'toggle') },
      { keys: ['mod+a'], description: 'Select all listed', action: () => setMarked(new Set(ids)) },
      { keys: ['escape'], description: 'Select none', action: () => setMarked(new Set()) },
    ],
  };
}
