import type { Figure, FigureSeries } from '../figures/figure.ts';
import { percent } from '../words.ts';
import type { Exhibit } from './exhibit.ts';

export interface Table<Cell> {
  header: string[];
  rows: Cell[][];
}

/** For programs: fractions as they are, and a column for each end of a spread. */
export function valueTable({ picture }: Exhibit): Table<string | number | null> {
  if (picture.kind === 'confusion') {
    const { labels, counts } = picture;
    return { header: ['True label', ...labels], rows: labels.map((label, row) => [label, ...counts[row]!]) };
  }
  const columns = picture.series.flatMap(({ name, values, spread }) => [
    { name, values },
    ...(spread?.some(Boolean)
      ? (['low', 'high'] as const).map((end) => ({
          name: `${name}, ${end}`,
          values: spread.map((range) => range?.[end] ?? null),
        }))
      : []),
  ]);
  return {
    header: [picture.xLabel, ...columns.map(({ name }) => name)],
    rows: picture.x.map((x, point) => [x, ...columns.map(({ values }) => values[point] ?? null)]),
  };
}

/** For people: each cell is a value and, where it has one, its spread. */
export function readingTable(exhibit: Exhibit): Table<[value: string, spread?: string]> {
  const { picture } = exhibit;
  if (picture.kind === 'confusion') {
    const { header, rows } = valueTable(exhibit);
    return { header, rows: rows.map((row) => row.map((cell) => [String(cell)])) };
  }
  return {
    header: [picture.xLabel, ...picture.series.map(({ name }) => name)],
    rows: picture.x.map((x, point) => [
      [String(x)],
      ...picture.series.map((series) => cellOf(picture, series, point)),
    ]),
  };
}

function cellOf(figure: Figure, { values, spread }: FigureSeries, point: number): [string, string?] {
  const [value, range] = [values[point] ?? null, spread?.[point]];
  if (value === null) return ['–'];
  if (!figure.percent) return [value.toLocaleString('en')];
  return range
    ? [percent(value), `${(range.low * 100).toFixed(1)}–${(range.high * 100).toFixed(1)}`]
    : [percent(value)];
}
