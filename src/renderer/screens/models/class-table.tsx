import type { ReactElement } from 'react';
import type { ClassScore } from '../../../core/evaluation/metrics.ts';
import { shareInWords } from '../../../core/evaluation/score-names.ts';
import { LabelTag } from '../../ui/label-tag.tsx';

export function ClassTable({ classes }: { classes: readonly ClassScore[] }): ReactElement {
  return (
    <table aria-label="Precision, recall and F1">
      <thead>
        <tr>
          <th scope="col">Label</th>
          {['Precision', 'Recall', 'F1', 'Tested'].map((heading) => (
            <th key={heading} scope="col" className="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {classes.map(({ label, precision, recall, f1, tested }) => (
          <tr key={label}>
            <th scope="row">
              <LabelTag label={label} />
            </th>
            <td className="number">{shareInWords(precision)}</td>
            <td className="number">{shareInWords(recall)}</td>
            <td className="number">{shareInWords(f1)}</td>
            <td className="number muted">{tested}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
