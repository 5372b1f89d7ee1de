import { useVirtualizer } from '@tanstack/react-virtual';
import { StickyNote } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { isReal, type Walk } from '../../../core/walks/walk.ts';
import { capitalised } from '../../../core/words.ts';
import { Badge } from '../../ui/feedback.tsx';
import { LabelTag } from '../../ui/label-tag.tsx';
import styles from './review.module.css';
import type { Selection } from './use-selection.ts';
import { useWalksNear } from './use-walks-near.ts';

const ROW_HEIGHT = 34;

/** Only the rows in sight are fetched and drawn, so the size of the study does not matter. */
export function WalkTable({ ids, selection }: { ids: number[]; selection: Selection }): ReactElement {
  const scroller = useRef<HTMLElement>(null);
  const virtualizer = useVirtualizer({
    count: ids.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: 4,
  });
  useEffect(() => virtualizer.scrollToIndex(selection.index), [virtualizer, selection.index]);
  const rows = virtualizer.getVirtualItems().map(({ index }) => index);
  const walks = useWalksNear(ids, rows[0] ?? 0);
  const spacer = (count: number): ReactElement => (
    <tr aria-hidden style={{ height: count * ROW_HEIGHT, border: 0 }} />
  );

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable by keyboard
    <section ref={scroller} className={styles.table} aria-label="Walks" tabIndex={0}>
      <table aria-rowcount={ids.length + 1}>
        <thead>
          <tr style={{ height: ROW_HEIGHT }}>
            <th style={{ width: 84 }}>Walk</th>
            <th>Room</th>
            <th style={{ width: 72 }}>Volunteer</th>
            <th style={{ width: '20%' }}>Label</th>
            <th style={{ width: 124 }}>Status</th>
          </tr>
        </thead>
        <tbody>
          {spacer(rows[0] ?? 0)}
          {rows.map((index) => (
            <WalkRow
              key={ids[index]}
              id={ids[index]!}
              walk={walks.get(ids[index]!)}
              index={index}
              selection={selection}
            />
          ))}
          {spacer(ids.length - 1 - (rows.at(-1) ?? -1))}
        </tbody>
      </table>
    </section>
  );
}

function WalkRow({
  id,
  walk,
  index,
  selection,
}: {
  id: number;
  walk: Walk | undefined;
  index: number;
  selection: Selection;
}): ReactElement {
  const marked = selection.marked.has(id);
  return (
    <tr
      style={{ height: ROW_HEIGHT }}
      aria-rowindex={index + 2}
      aria-current={index === selection.index}
      data-marked={marked}
      onClick={({ shiftKey, ctrlKey, metaKey, target }) =>
        selection.moveTo(
          index,
          shiftKey ? 'extend' : ctrlKey || metaKey || target instanceof HTMLInputElement ? 'toggle' : 'keep',
        )
      }
    >
      <td>
        <input
          type="checkbox"
          aria-label={`Select walk ${id}`}
          checked={marked}
          readOnly
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
        />
        {id}
      </td>
      <td>{walk?.room}</td>
      <td>{walk?.volunteer}</td>
      <td>{walk && <LabelTag label={walk.label} />}</td>
      <td>{walk && <Status walk={walk} />}</td>
    </tr>
  );
}

function Status({ walk: { excluded, flags, note, origin } }: { walk: Walk }): ReactElement {
  return (
    <span className={styles.status}>
      {excluded !== null && <Badge title={excluded}>Excluded</Badge>}
      {excluded === null &&
        flags.map(({ kind, message }) => (
          <Badge key={kind} tone="warning" title={message}>
            {capitalised(kind)}
          </Badge>
        ))}
      {note && <StickyNote role="img" aria-label="Has a note" className="muted" />}
      {!isReal(origin) && excluded === null && flags.length === 0 && (
        <span className="muted small">{capitalised(origin)}</span>
      )}
    </span>
  );
}
