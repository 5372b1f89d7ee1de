import { type ReactElement, useMemo } from 'react';
import { streamCount } from '../../../core/csi/layout.ts';
import type { PacketSeries } from '../../../core/csi/series.ts';
import {
  amplitudeFigure,
  phaseByTimeFigure,
  phaseByToneFigure,
} from '../../../core/features/paper-figures.ts';
import { type Channel, chosenTones } from '../../../core/features/paper-signal.ts';
import type { Figure } from '../../../core/figures/figure.ts';
import type { Walk } from '../../../core/walks/walk.ts';
import { counted } from '../../../core/words.ts';
import { FigureChart } from '../../plots/figure-chart.tsx';
import { useAnswer } from '../../queries.ts';
import { Badge, Loaded, Notice } from '../../ui/feedback.tsx';
import { LabelTag, OriginBadge } from '../../ui/label-tag.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { ChannelPicker } from './channel-picker.tsx';
import { DirectionsCard } from './directions-card.tsx';
import { SettingsCard } from './settings-card.tsx';
import styles from './signal.module.css';
import { useSignalState } from './signal-state.ts';

export function WalkExplorer({ walk }: { walk: Walk }): ReactElement {
  const read = useAnswer('walks.read', { revisions: [walk.revision] }, { immutable: true, keepLast: true });
  return (
    <Loaded query={read}>
      {([series]) => (
        <div className={styles.explorer}>
          <SettingsCard series={series!} />
          {series!.tUs.length > 0 ? (
            <Plots walk={walk} series={series!} />
          ) : (
            <Notice tone="warning">Walk {walk.id} has no packets.</Notice>
          )}
        </div>
      )}
    </Loaded>
  );
}

function Plots({ walk, series }: { walk: Walk; series: PacketSeries }): ReactElement {
  const { settings } = useSignalState();
  const channel = useChannel(series);
  const amplitude = useMemo(() => amplitudeFigure(series, channel, settings), [series, channel, settings]);
  const phaseByTone = useMemo(() => phaseByToneFigure(series, channel.stream), [series, channel]);
  const phaseByTime = useMemo(() => phaseByTimeFigure(series, channel), [series, channel]);
  const facts = [walk.room, walk.volunteer && `volunteer ${walk.volunteer}`, counted(walk.packets, 'packet')];
  return (
    <section className={styles.plots} aria-label="Plots">
      <Row className={styles.toolbar} justify="space-between">
        <Row>
          <h2>Walk {walk.id}</h2>
          <LabelTag label={walk.label} />
          <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
          <OriginBadge origin={walk.origin} />
          {walk.excluded !== null && <Badge title={walk.excluded}>Excluded</Badge>}
        </Row>
        <ChannelPicker layout={series.layout} channel={channel} />
      </Row>
      <FigureCard figure={amplitude} summary="First the spikes go, then the fast detail." />
      <DirectionsCard walk={walk} channel={channel} />
      <FigureCard figure={phaseByTone} summary="Two packets, each with its own clock offsets." />
      <FigureCard figure={phaseByTime} summary="The chosen tone, before and after calibration." />
    </section>
  );
}

/** The chosen stream and tone, kept within what this walk has. */
function useChannel({ layout }: PacketSeries): Channel {
  const state = useSignalState();
  const stream = Math.min(state.stream, streamCount(layout) - 1);
  const wanted = state.tone ?? state.settings.tones?.[0] ?? chosenTones(layout, { tones: null })[0]!;
  const tone = Math.min(wanted, layout.subcarriers.length - 1);
  return useMemo(() => ({ stream, tone }), [stream, tone]);
}

function FigureCard({ figure, summary }: { figure: Figure; summary: string }): ReactElement {
  return (
    <Card title={figure.title} summary={summary}>
      <FigureChart figure={figure} height="100%" />
    </Card>
  );
}
