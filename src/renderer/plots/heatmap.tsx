import { type ReactElement, useEffect, useRef } from 'react';
import { streamCount, streamName } from '../../core/csi/layout.ts';
import type { PacketSeries } from '../../core/csi/series.ts';
import { channelImage, type Quantity } from '../../core/dsp/channel-image.ts';
import { range } from '../../core/math/statistics.ts';
import { useTheme } from '../ui/theme.ts';
import { AMPLITUDE_COLOURS, colourAt, DARK_DIVERGING_COLOURS, DIVERGING_COLOURS } from './colour-maps.ts';
import styles from './heatmap.module.css';

/** Time runs across; each stream is a band of its tones. It fills the box that it is put in. */
export function Heatmap({ series, quantity }: { series: PacketSeries; quantity: Quantity }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const diverging = useTheme() === 'dark' ? DARK_DIVERGING_COLOURS : DIVERGING_COLOURS;
  useEffect(() => {
    const { rows, columns, values } = channelImage(series, quantity);
    const colours = quantity === 'amplitude' ? AMPLITUDE_COLOURS : diverging;
    const picture = new ImageData(columns, rows);
    const pixels = new Uint32Array(picture.data.buffer);
    for (let i = 0; i < values.length; i++)
      pixels[i] = Number.isNaN(values[i]) ? 0 : colourAt(colours, values[i]!);
    Object.assign(canvas.current!, { width: columns, height: rows })
      .getContext('2d')!
      .putImageData(picture, 0, 0);
  }, [series, quantity, diverging]);
  return (
    <div className={styles.heatmap}>
      <canvas ref={canvas} role="img" aria-label={`Heatmap of ${quantity} by tone and time`} />
      {range(streamCount(series.layout)).map((stream) => (
        <div key={stream}>
          <span>{streamName(series.layout, stream)}</span>
        </div>
      ))}
    </div>
  );
}
