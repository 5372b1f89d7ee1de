import { type ReactElement, useMemo } from 'react';
import type { Epoch } from '../../../contract/tasks/learning/runs.ts';
import type { Figure } from '../../../core/figures/figure.ts';
import { counted, percent } from '../../../core/words.ts';
import { FigureChart } from '../../plots/figure-chart.tsx';
import { Card, Columns } from '../../ui/layout.tsx';

/** Needs at least one epoch. */
export function TrainingCurve({ epochs }: { epochs: readonly Epoch[] }): ReactElement {
  const figures = useMemo(() => [figureOf(epochs, 'accuracy'), figureOf(epochs, 'loss')], [epochs]);
  const { accuracy, loss } = epochs.at(-1)!;
  const summary = `After ${counted(epochs.length, 'epoch')}: ${percent(accuracy)} on the training walks, loss ${loss.toFixed(3)}.`;
  return (
    <Card title="Training curve" summary={summary}>
      <Columns minWidth={260}>
        {figures.map((figure) => (
          <FigureChart key={figure.title} figure={figure} height={180} />
        ))}
      </Columns>
    </Card>
  );
}

function figureOf(epochs: readonly Epoch[], measure: 'accuracy' | 'loss'): Figure {
  const name = `Training ${measure}`;
  return {
    kind: 'line',
    title: `${name} by epoch`,
    xLabel: 'Epoch',
    yLabel: name,
    percent: measure === 'accuracy',
    x: epochs.map(({ index }) => index + 1),
    series: [{ name, values: epochs.map((epoch) => epoch[measure]), colour: measure === 'loss' ? 1 : 0 }],
  };
}
