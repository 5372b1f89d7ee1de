import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { type ReactElement, useEffect, useRef } from 'react';
import { chartConfiguration } from '../../core/figures/chart-configuration.ts';
import type { Figure } from '../../core/figures/figure.ts';
import { usePalette } from '../ui/theme.ts';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);
Chart.defaults.font.family = '"Inter Variable", system-ui, sans-serif';
Chart.defaults.font.size = 11.5;

/** Redrawn whenever `figure` is a new object, so keep it in a `useMemo`. Its title is for the card around it. */
export function FigureChart({
  figure,
  height = 240,
}: {
  figure: Figure;
  height?: number | string;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = usePalette();
  useEffect(() => {
    const chart = new Chart(canvas.current!, chartConfiguration(figure, palette));
    return () => chart.destroy();
  }, [figure, palette]);
  return (
    <div style={{ position: 'relative', height, minWidth: 0 }}>
      <canvas ref={canvas} role="img" aria-label={figure.title} style={{ position: 'absolute' }} />
    </div>
  );
}
