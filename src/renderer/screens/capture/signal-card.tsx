import { type ReactElement, useState } from 'react';
import type { CaptureState, LinkHealth } from '../../../contract/features/capture.ts';
import { counted, percent } from '../../../core/words.ts';
import { Waterfall } from '../../plots/waterfall.tsx';
import { WATERFALL_S } from '../../plots/waterfall-painter.ts';
import { useEvent } from '../../queries.ts';
import { Card, Stat } from '../../ui/layout.tsx';
import styles from './capture.module.css';

const PLOTS = [
  ['amplitude', 'Amplitude'],
  ['phase', 'Calibrated phase'],
] as const;

export function SignalCard({ state: { status, alarm } }: { state: CaptureState }): ReactElement {
  const running = status === 'running';
  const flow = running ? (alarm ? 'interrupted' : 'live') : 'stopped';
  return (
    <Card>
      <div className={styles.signal}>
        {PLOTS.map(([quantity, title]) => (
          <figure key={quantity} data-flow={flow}>
            <figcaption>
              <h2>{title}</h2>
              <span className="muted small">last {WATERFALL_S} s</span>
            </figcaption>
            <div>
              <Waterfall quantity={quantity} />
              {!running && <p className="muted small">No packets while stopped</p>}
            </div>
          </figure>
        ))}
        <Health key={String(running)} />
      </div>
    </Card>
  );
}

function Health(): ReactElement {
  const [health, setHealth] = useState<LinkHealth>();
  useEvent('capture.health', setHealth);
  const whole = (value: number | null | undefined, unit: string): string =>
    value == null ? '–' : `${Math.round(value).toLocaleString('en').replace('-', '−')}${unit}`;
  const skipped = health?.skipped.map(
    ({ reason, records }) => `${counted(records, 'record')} not kept: ${reason}`,
  );
  return (
    <div className={styles.health} title={skipped?.join('\n')}>
      <Stat label="Packets/s" value={whole(health?.rateHz, '')} />
      <Stat label="Loss" value={health ? percent(health.loss, 0) : '–'} />
      <Stat label="RSSI" value={whole(health?.rssiDbm, ' dBm')} />
      <Stat label="Packets saved" value={whole(health?.storedPackets, '')} />
    </div>
  );
}
