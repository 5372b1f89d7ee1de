import { streamCount } from '../csi/layout.ts';
import { evenGrid, type PacketSeries } from '../csi/series.ts';
import { type Matrix, rowOf, zeroMatrix } from '../math/matrix.ts';
import { mean, quantile } from '../math/statistics.ts';
import { calibratePhase, rawPhase } from './phase-calibration.ts';

/** `change` is each tone's amplitude against its own mean, with gain steps taken out: what a walker does to it. */
export type Quantity = 'change' | 'amplitude' | 'phase';

const CHANGE_RANGE_DB = 6;
export const PHASE_RANGE_RADIANS = 1;
/** A column further than this many usual spacings from any packet is a hole. */
const HOLE_SPACINGS = 3;

/** A row for each stream and tone and a column for each even tick, from 0 to 1, and NaN where no packet is near. */
export function channelImage(series: PacketSeries, quantity: Quantity): Matrix {
  const { tUs, durationUs } = series;
  const spacingUs = usualSpacingUs(series);
  const columns = Math.min(4 * tUs.length, Math.max(1, Math.round(durationUs / spacingUs)));
  const stepUs = durationUs / columns;
  const picks = evenGrid(series, stepUs, columns);
  const image = zeroMatrix(streamCount(series.layout) * series.layout.subcarriers.length, columns);
  for (const [column, packet] of picks.entries()) {
    const values = packetValues(series, packet, quantity);
    for (let row = 0; row < image.rows; row++) image.values[row * columns + column] = values[row]!;
  }
  rescale(image, quantity);
  for (const [column, packet] of picks.entries()) {
    if (Math.abs(tUs[packet]! - column * stepUs) <= HOLE_SPACINGS * Math.max(stepUs, spacingUs)) continue;
    for (let row = 0; row < image.rows; row++) image.values[row * columns + column] = Number.NaN;
  }
  return image;
}

function usualSpacingUs({ tUs, durationUs }: PacketSeries): number {
  if (tUs.length < 2) return durationUs;
  return Math.max(
    1,
    quantile(
      tUs.subarray(1).map((time, index) => time - tUs[index]!),
      0.5,
    ),
  );
}

/** One packet's [stream][tone] values. */
export function packetValues(
  { layout, iq }: Pick<PacketSeries, 'layout' | 'iq'>,
  packet: number,
  quantity: Quantity,
): Float64Array {
  const tones = layout.subcarriers.length;
  const values = new Float64Array(streamCount(layout) * tones);
  const offset = packet * values.length * 2;
  if (quantity === 'phase') {
    for (let row = 0; row < values.length; row += tones) {
      values.set(calibratePhase(rawPhase(iq, offset + 2 * row, tones), layout.subcarriers), row);
    }
    return values;
  }
  for (let row = 0; row < values.length; row++)
    values[row] = Math.sqrt(iq[offset + 2 * row]! ** 2 + iq[offset + 2 * row + 1]! ** 2);
  if (quantity === 'amplitude') return values;
  const decibels = values.map((amplitude) => 20 * Math.log10(amplitude + 1));
  const gain = mean(decibels);
  return decibels.map((level) => level - gain);
}

function rescale(image: Matrix, quantity: Quantity): void {
  const loudest = quantity === 'amplitude' ? image.values.reduce((a, b) => Math.max(a, b), 1) : 0;
  for (let row = 0; row < image.rows; row++) {
    const values = rowOf(image, row);
    const [low, high] =
      quantity === 'amplitude'
        ? [0, loudest]
        : quantity === 'phase'
          ? around(0, PHASE_RANGE_RADIANS)
          : around(mean(values), CHANGE_RANGE_DB);
    for (let column = 0; column < values.length; column++)
      values[column] = (values[column]! - low) / (high - low);
  }
}

function around(centre: number, reach: number): [number, number] {
  return [centre - reach, centre + reach];
}
