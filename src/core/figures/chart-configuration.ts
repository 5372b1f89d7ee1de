import type { ChartConfiguration, ChartDataset, Plugin } from 'chart.js';
import { percent } from '../words.ts';
import type { Figure, FigureSeries, Palette } from './figure.ts';

type Kind = Figure['kind'];

const MOST_POINTS_WITH_MARKERS = 30;
const WHISKER_HALF_WIDTH = 3;

export function chartConfiguration(figure: Figure, palette: Palette): ChartConfiguration<Kind> {
  const axis = (text: string) => ({
    title: { display: text !== '', text, color: palette.text },
    ticks: { color: palette.text },
    grid: { color: palette.grid },
    border: { color: palette.grid },
  });
  const [x, y] = [axis(figure.xLabel), axis(figure.yLabel)];
  const onScale = figure.kind === 'line' && typeof figure.x[0] === 'number';
  const format = (value: number, digits: number): string =>
    figure.percent ? percent(value, digits) : value.toLocaleString('en');
  return {
    type: figure.kind,
    data: {
      labels: [...figure.x],
      datasets: figure.series.map((series, index) => datasetOf(series, index, palette)),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      datasets: { bar: { skipNull: true } },
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: onScale
          ? {
              ...x,
              type: 'linear',
              bounds: 'data',
              ticks: {
                ...x.ticks,
                includeBounds: false,
                ...(figure.x.every(Number.isInteger) && { precision: 0 }),
              },
            }
          : { ...x, type: 'category', grid: { display: false } },
        y: {
          ...y,
          // A bar must start at zero. Lines that all run near the top are easier to tell apart without it.
          ...(figure.percent && { max: 1, suggestedMin: figure.kind === 'bar' ? 0 : 0.6 }),
          ticks: { ...y.ticks, maxTicksLimit: 6, callback: (value) => format(Number(value), 0) },
        },
      },
      plugins: {
        legend: {
          display: figure.series.length > 1,
          align: 'end',
          labels: { color: palette.text, boxWidth: 10, boxHeight: 10 },
        },
        tooltip: {
          callbacks: {
            label: ({ dataset, parsed }) =>
              `${dataset.label}: ${parsed.y === null ? 'none' : format(parsed.y, 1)}`,
          },
        },
      },
    },
    plugins: [errorBars(figure, palette)],
  };
}

function datasetOf(series: FigureSeries, index: number, palette: Palette): ChartDataset<Kind> {
  const colour = palette.series[(series.colour ?? index) % palette.series.length]!;
  return {
    label: series.name,
    data: [...series.values],
    borderColor: colour,
    backgroundColor: series.reference ? `${colour}33` : colour,
    borderWidth: series.reference ? 1 : 2,
    borderDash: series.reference ? [4, 3] : [],
    pointRadius: series.values.length <= MOST_POINTS_WITH_MARKERS ? 3 : 0,
    maxBarThickness: 44,
    clip: false,
  };
}

function errorBars(figure: Figure, palette: Palette): Plugin<Kind> {
  return {
    id: 'errorBars',
    afterDatasetDraw({ ctx, scales }, { index, meta }) {
      const { spread = [], colour = index } = figure.series[index] ?? {};
      ctx.save();
      ctx.strokeStyle =
        figure.kind === 'bar' ? palette.text : palette.series[colour % palette.series.length]!;
      ctx.beginPath();
      for (const [point, range] of spread.entries()) {
        const x = meta.data[point]?.x;
        if (!range || x === undefined) continue;
        const [bottom, top] = [scales.y!.getPixelForValue(range.low), scales.y!.getPixelForValue(range.high)];
        for (const end of [bottom, top]) {
          ctx.moveTo(x - WHISKER_HALF_WIDTH, end);
          ctx.lineTo(x + WHISKER_HALF_WIDTH, end);
        }
        ctx.moveTo(x, bottom);
        ctx.lineTo(x, top);
      }
      ctx.stroke();
      ctx.restore();
    },
  };
}
