/** A chart as plain data, which the window and the report draw alike. */
export interface Figure {
  kind: 'line' | 'bar';
  title: string;
  xLabel: string;
  yLabel: string;
  /** Numbers make a scale; names make categories. */
  x: readonly number[] | readonly string[];
  series: FigureSeries[];
  /** The values are fractions, to be shown as percentages. */
  percent?: boolean;
}

export interface FigureSeries {
  name: string;
  /** One for each x; null leaves a hole. */
  values: readonly (number | null)[];
  /** Drawn as error bars. */
  spread?: readonly ({ low: number; high: number } | null)[];
  /** An index into the palette; by default the series' own position. */
  colour?: number;
  /** For what the others are compared with, such as a raw signal or a published figure. */
  reference?: boolean;
}

export interface Palette {
  text: string;
  grid: string;
  series: readonly string[];
}

/** The first five are the colours of left, right, up, down and empty. */
export const PALETTES: Record<'light' | 'dark', Palette> = {
  light: {
    text: '#525c6e',
    grid: '#e4e8ef',
    series: ['#2563eb', '#c2500a', '#0b8068', '#a435c4', '#64748b', '#c92a5b', '#8a6d00', '#0e7490'],
  },
  dark: {
    text: '#9ca7ba',
    grid: '#272e3c',
    series: ['#6ea8ff', '#ffa35c', '#3ed3ae', '#dc92f5', '#9aa8bd', '#ff7fa3', '#e2c545', '#4ccbe8'],
  },
};
