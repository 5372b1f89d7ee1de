import { type Layout, streamCount } from '../csi/layout.ts';
import { evenGrid, type PacketSeries } from '../csi/series.ts';
import { Failure } from '../failure.ts';
import { range } from '../math/statistics.ts';
import type { SignalSettings } from '../models/paper/settings.ts';
import { amplitudeSteps, chosenTones, streamPhases } from './paper-signal.ts';

export function featureCount(layout: Layout, ticks: number, settings: SignalSettings): number {
  const parts = settings.input === 'both' ? 2 : 1;
  return parts * streamCount(layout) * chosenTones(layout, settings).length * ticks;
}

/** The packet at each of `ticks` even moments over the whole walk, so that a trimmed walk is stretched. */
export function packetsAtTicks(series: PacketSeries, ticks: number): Int32Array {
  if (series.tUs.length === 0) {
    throw new Failure(
      'bad-input',
      'A walk has no packets.',
      'Exclude it, or move it to where there are some.',
    );
  }
  return evenGrid(series, series.durationUs / ticks, ticks);
}

/** [amplitude, then phase][stream][tone][tick]. */
export function paperFeatures(series: PacketSeries, ticks: number, settings: SignalSettings): Float32Array {
  const packets = packetsAtTicks(series, ticks);
  const streams = range(streamCount(series.layout));
  const tones = chosenTones(series.layout, settings);
  const amplitudes = (stream: number): Float64Array[] =>
    tones.map((tone) => amplitudeSteps(series, packets, { stream, tone }, settings).denoised);
  const phases = (stream: number): number[][] => {
    const byPacket = streamPhases(series, packets, stream, settings.calibratePhase);
    return tones.map((tone) => byPacket.map((phase) => phase[tone]!));
  };
  const traces = [
    ...(settings.input === 'phase' ? [] : streams.flatMap(amplitudes)),
    ...(settings.input === 'amplitude' ? [] : streams.flatMap(phases)),
  ];
  const features = new Float32Array(traces.length * ticks);
  for (const [index, trace] of traces.entries()) features.set(trace, index * ticks);
  return features;
}
