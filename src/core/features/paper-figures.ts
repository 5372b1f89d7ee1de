import type { PacketSeries } from '../csi/series.ts';
import type { Figure } from '../figures/figure.ts';
import { range } from '../math/statistics.ts';
import type { SignalSettings } from '../models/paper/settings.ts';
import { ticksOf } from '../models/paper/walk-format.ts';
import { capitalised } from '../words.ts';
import { packetsAtTicks } from './paper-features.ts';
import { amplitudeSteps, type Channel, streamPhases } from './paper-signal.ts';

const [BLUE, ORANGE, GREY] = [0, 1, 4];
const PHASE_PACKETS = 2;

export function amplitudeFigure(series: PacketSeries, channel: Channel, settings: SignalSettings): Figure {
  const ticks = ticksOf(series);
  const { raw, despiked, denoised } = amplitudeSteps(
    series,
    packetsAtTicks(series, ticks),
    channel,
    settings,
  );
  return {
    ...overTime(series, ticks),
    title: 'Raw against denoised amplitude',
    yLabel: 'Amplitude',
    series: [
      { name: 'After the wavelet', values: [...denoised], colour: BLUE },
      { name: 'After the Hampel filter', values: [...despiked], colour: ORANGE, reference: true },
      { name: 'Raw', values: [...raw], colour: GREY, reference: true },
    ],
  };
}

/** The first two packets: each has clock offsets of its own, so they agree only once calibrated. */
export function phaseByToneFigure(series: PacketSeries, stream: number): Figure {
  const packets = Int32Array.from(range(Math.min(PHASE_PACKETS, series.tUs.length)));
  return {
    kind: 'line',
    title: 'Raw against calibrated phase',
    xLabel: 'Subcarrier',
    yLabel: 'Phase (rad)',
    x: series.layout.subcarriers,
    series: [false, true].flatMap((calibrated) =>
      streamPhases(series, packets, stream, calibrated).map((phase, packet) => ({
        name: `${calibrated ? 'Calibrated' : 'Raw'} ${packet + 1}`,
        values: [...phase],
        colour: packet,
        reference: !calibrated,
      })),
    ),
  };
}

export function phaseByTimeFigure(series: PacketSeries, channel: Channel): Figure {
  const ticks = ticksOf(series);
  return {
    ...overTime(series, ticks),
    title: 'Phase over the walk',
    yLabel: 'Phase (rad)',
    series: [
      { name: 'Calibrated', values: phaseTrace(series, ticks, channel, true), colour: BLUE },
      { name: 'Raw', values: phaseTrace(series, ticks, channel, false), colour: GREY, reference: true },
    ],
  };
}

interface Specimen {
  label: string;
  colour: number;
  series: PacketSeries;
}

/** What the classifiers are given, so each walk is stretched to the length of the first. */
export function directionsFigure(
  specimens: readonly Specimen[],
  channel: Channel,
  settings: SignalSettings,
): Figure {
  const first = specimens[0]!.series;
  const ticks = ticksOf(first);
  const showsPhase = settings.input === 'phase';
  const traceOf = (series: PacketSeries): number[] =>
    showsPhase
      ? phaseTrace(series, ticks, channel, settings.calibratePhase)
      : [...amplitudeSteps(series, packetsAtTicks(series, ticks), channel, settings).denoised];
  return {
    ...overTime(first, ticks),
    title: 'The directions side by side',
    yLabel: showsPhase ? 'Phase (rad)' : 'Amplitude',
    series: specimens.map(({ label, colour, series }) => ({
      name: capitalised(label),
      colour,
      values: traceOf(series),
    })),
  };
}

function phaseTrace(
  series: PacketSeries,
  ticks: number,
  { stream, tone }: Channel,
  calibrated: boolean,
): number[] {
  return streamPhases(series, packetsAtTicks(series, ticks), stream, calibrated).map((phase) => phase[tone]!);
}

function overTime({ durationUs }: PacketSeries, ticks: number): Pick<Figure, 'kind' | 'xLabel' | 'x'> {
  return {
    kind: 'line',
    xLabel: 'Time (s)',
    x: range(ticks).map((tick) => Math.round((tick * durationUs) / ticks) / 1e6),
  };
}
