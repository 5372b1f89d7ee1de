import { type ReactElement, useMemo } from 'react';
import type { PacketSeries } from '../../../core/csi/series.ts';
import { counterpartsOf } from '../../../core/features/paper-counterparts.ts';
import { directionsFigure } from '../../../core/features/paper-figures.ts';
import type { Channel } from '../../../core/features/paper-signal.ts';
import type { Walk } from '../../../core/walks/walk.ts';
import { FigureChart } from '../../plots/figure-chart.tsx';
import { useAnswer } from '../../queries.ts';
import { Loaded } from '../../ui/feedback.tsx';
import { labelColourIndex } from '../../ui/label-tag.tsx';
import { Card } from '../../ui/layout.tsx';
import { useSignalState } from './signal-state.ts';

/** One person's walks in one room. More than these are left out of the comparison. */
const MOST_WALKS = 2000;

export function DirectionsCard({ walk, channel }: { walk: Walk; channel: Channel }): ReactElement {
  const { room, volunteer } = walk;
  const filter = volunteer === null ? { room } : { room, volunteer };
  const others = useAnswer('walks.list', { ...filter, status: 'included', limit: MOST_WALKS });
  const walks = useMemo(() => counterpartsOf(walk, others.data ?? []), [walk, others.data]);
  const revisions = walks.map(({ revision }) => revision);
  const read = useAnswer('walks.read', { revisions }, { immutable: true, enabled: !others.isPending });
  return (
    <Card title="The directions side by side" summary="A walk of each label, as a classifier gets it.">
      <Loaded query={read}>{(series) => <DirectionsChart {...{ walks, series, channel }} />}</Loaded>
    </Card>
  );
}

function DirectionsChart({
  walks,
  series,
  channel,
}: {
  walks: Walk[];
  series: PacketSeries[];
  channel: Channel;
}): ReactElement {
  const { settings } = useSignalState();
  const figure = useMemo(() => {
    const specimens = walks.map(({ label }, at) => ({
      label,
      colour: labelColourIndex(label),
      series: series[at]!,
    }));
    return directionsFigure(specimens, channel, settings);
  }, [walks, series, channel, settings]);
  return <FigureChart figure={figure} height="100%" />;
}
