import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type Layout, streamCount, streamName } from '../../core/csi/layout.ts';
import { range } from '../../core/math/statistics.ts';
import { on } from '../client.ts';
import styles from './heatmap.module.css';
import { type LiveQuantity, WaterfallPainter } from './waterfall-painter.ts';

/** The packets being captured, newest at the right. It fills the box that it is put in. */
export function Waterfall({ quantity }: { quantity: LiveQuantity }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [layout, setLayout] = useState<Layout>();
  useEffect(() => {
    const painter = new WaterfallPainter(canvas.current!, quantity);
    return on('capture.packets', (batch) => painter.paint(batch) && setLayout(batch.layout));
  }, [quantity]);
  return (
    <div className={styles.heatmap}>
      <canvas ref={canvas} role="img" aria-label={`Live ${quantity} by tone and time`} />
      {layout &&
        range(streamCount(layout)).map((stream) => (
          <div key={stream}>
            <span>{streamName(layout, stream)}</span>
          </div>
        ))}
    </div>
  );
}
