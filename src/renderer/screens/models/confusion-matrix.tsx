import type { CSSProperties, ReactElement } from 'react';
import { sum } from '../../../core/math/statistics.ts';
import { showWalks } from '../../route.ts';
import { LabelTag } from '../../ui/label-tag.tsx';
import styles from './scores.module.css';

interface ConfusionMatrixProps {
  labels: readonly string[];
  /** [true label][predicted label]. */
  confusion: readonly (readonly number[])[];
  /** The walks behind each cell. With them, a click on a cell opens its walks in Review. */
  walkIds?: readonly (readonly (readonly number[])[])[] | undefined;
}

export function ConfusionMatrix({ labels, confusion, walkIds }: ConfusionMatrixProps): ReactElement {
  return (
    <div className={styles.scrolls}>
      <table
        className={styles.confusion}
        aria-label="Confusion matrix"
        style={{ '--labels': labels.length } as CSSProperties}
      >
        <thead>
          <tr>
            <th scope="col">True ↓ Predicted →</th>
            {labels.map((label) => (
              <th key={label} scope="col">
                <LabelTag label={label} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label, row) => (
            <tr key={label}>
              <th scope="row">
                <LabelTag label={label} />
              </th>
              {labels.map((predicted, column) => (
                <Cell
                  key={predicted}
                  {...{ label, predicted }}
                  count={confusion[row]![column]!}
                  rowTotal={sum(confusion[row]!)}
                  ids={walkIds?.[row]?.[column]}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface CellProps {
  label: string;
  predicted: string;
  count: number;
  rowTotal: number;
  ids: readonly number[] | undefined;
}

function Cell({ label, predicted, count, rowTotal, ids }: CellProps): ReactElement {
  const title = `Labelled ${label}, predicted ${predicted}`;
  // The root keeps a few errors in a long row visible.
  const style = { '--share': count && Math.sqrt(count / rowTotal) } as CSSProperties;
  return (
    <td style={style} data-right={label === predicted} data-empty={count === 0}>
      {ids?.length ? (
        <button
          type="button"
          title={title}
          aria-label={`${count}: ${title}`}
          onClick={() => showWalks(ids, title)}
        >
          {count}
        </button>
      ) : (
        count
      )}
    </td>
  );
}
