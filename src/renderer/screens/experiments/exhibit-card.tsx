import type { ReactElement } from 'react';
import type { Exhibit } from '../../../core/report/exhibit.ts';
import { readingTable } from '../../../core/report/tables.ts';
import { FigureChart } from '../../plots/figure-chart.tsx';
import { Card, Stack } from '../../ui/layout.tsx';
import { ConfusionMatrix } from '../models/confusion-matrix.tsx';
import styles from './experiments.module.css';

export function ExhibitCard({ exhibit }: { exhibit: Exhibit }): ReactElement {
  const { picture, caption, long } = exhibit;
  return (
    <Card title={picture.title}>
      <Stack gap={8}>
        {picture.kind === 'confusion' ? (
          <ConfusionMatrix labels={picture.labels} confusion={picture.counts} walkIds={picture.walkIds} />
        ) : (
          <>
            <FigureChart figure={picture} height={220} />
            {!long && <ExhibitTable exhibit={exhibit} />}
          </>
        )}
        {caption && <p className={`muted small ${styles.caption}`}>{caption}</p>}
      </Stack>
    </Card>
  );
}

function ExhibitTable({ exhibit }: { exhibit: Exhibit }): ReactElement {
  const { header, rows } = readingTable(exhibit);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must reach it.
    <div className={styles.table} tabIndex={0}>
      <table aria-label={exhibit.picture.title}>
        <thead>
          <tr>
            {header.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells]) => (
            <tr key={first![0]}>
              <th scope="row">{first![0]}</th>
              {cells.map(([value, spread], column) => (
                <td key={header[column + 1]}>
                  {value}
                  {spread && <small className="muted">{spread}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
