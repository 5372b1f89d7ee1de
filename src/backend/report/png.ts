import { fileURLToPath } from 'node:url';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { Chart, type ChartItem, registerables } from 'chart.js';
import { chartConfiguration } from '../../core/figures/chart-configuration.ts';
import { type Figure, PALETTES } from '../../core/figures/figure.ts';
import { sum } from '../../core/math/statistics.ts';
import type { Confusion } from '../../core/report/exhibit.ts';

const [WIDTH, HEIGHT, TITLE_HEIGHT, MARGIN] = [720, 400, 44, 16];
const PIXELS_PER_POINT = 2;
const INK = '#151a23';
const PALETTE = { ...PALETTES.light, text: '#374151' };

/** A server may have no fonts at all, so we bring our own. Scripts that it lacks fall to the system's. */
const FAMILIES = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'greek', 'vietnamese'].map((script) => {
  const file = import.meta.resolve(`@fontsource-variable/inter/files/inter-${script}-wght-normal.woff2`);
  GlobalFonts.registerFromPath(fileURLToPath(file), `Inter ${script}`);
  return `"Inter ${script}"`;
});
const FONT = [...FAMILIES, 'sans-serif'].join(', ');

Chart.register(...registerables);
Chart.defaults.font = { ...Chart.defaults.font, family: FONT, size: 13 };

export function pngOf(picture: Figure | Confusion): Promise<Buffer> {
  const canvas = createCanvas(WIDTH * PIXELS_PER_POINT, HEIGHT * PIXELS_PER_POINT);
  const pen = canvas.getContext('2d');
  if (picture.kind === 'confusion') drawConfusion(pen, picture);
  else drawFigure(pen, picture);
  pen.setTransform(PIXELS_PER_POINT, 0, 0, PIXELS_PER_POINT, 0, 0);
  write(pen, picture.title, MARGIN, TITLE_HEIGHT / 2, { size: 16, align: 'left', width: WIDTH - 2 * MARGIN });
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  return canvas.encode('png');
}

function drawFigure(pen: SKRSContext2D, figure: Figure): void {
  const configuration = chartConfiguration(figure, PALETTE);
  const padding = { top: TITLE_HEIGHT - 6, left: MARGIN, right: MARGIN, bottom: MARGIN / 2 };
  const options = {
    ...configuration.options,
    responsive: false,
    devicePixelRatio: PIXELS_PER_POINT,
    layout: { padding },
  };
  // chart.js scales the canvas that it is given, and clears it when it is destroyed.
  const sheet = createCanvas(WIDTH, HEIGHT);
  const chart = new Chart(sheet as unknown as ChartItem, { ...configuration, options });
  pen.drawImage(sheet, 0, 0);
  chart.destroy();
}

function drawConfusion(pen: SKRSContext2D, { labels, counts }: Confusion): void {
  const [left, top] = [150, TITLE_HEIGHT + 48];
  const [width, height] = [
    (WIDTH - left - 4 * MARGIN) / labels.length,
    (HEIGHT - top - MARGIN) / labels.length,
  ];
  const size = Math.min(14, height * 0.6);
  pen.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
  write(pen, 'Predicted', left + (width * labels.length) / 2, top - 38, { colour: PALETTE.text });
  write(pen, 'True', left - 12, top - 14, { colour: PALETTE.text, align: 'right' });
  for (const [row, label] of labels.entries()) {
    const y = top + row * height;
    write(pen, label, left + (row + 0.5) * width, top - 14, { size, width: width - 4 });
    write(pen, label, left - 12, y + height / 2, { size, align: 'right', width: left - 2 * MARGIN });
    const tested = Math.max(1, sum(counts[row]!));
    for (const [column, count] of counts[row]!.entries()) {
      const share = count / tested;
      pen.fillStyle = `rgba(30, 80, 210, ${0.05 + 0.95 * share})`;
      pen.fillRect(left + column * width + 1, y + 1, width - 2, height - 2);
      write(pen, String(count), left + (column + 0.5) * width, y + height / 2, {
        size,
        colour: share > 0.6 ? 'white' : INK,
      });
    }
  }
}

interface TextStyle {
  size?: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  /** Longer text is squeezed. */
  width?: number;
}

function write(
  pen: SKRSContext2D,
  text: string,
  x: number,
  y: number,
  { size = 13, colour = INK, align = 'center', width }: TextStyle,
): void {
  Object.assign(pen, {
    font: `${size}px ${FONT}`,
    fillStyle: colour,
    textAlign: align,
    textBaseline: 'middle',
  });
  pen.fillText(text, x, y, width);
}
