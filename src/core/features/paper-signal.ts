import { type Layout, valuesPerPacket } from '../csi/layout.ts';
import type { PacketSeries } from '../csi/series.ts';
import { hampel } from '../dsp/hampel.ts';
import { calibratePhase, rawPhase } from '../dsp/phase-calibration.ts';
import { denoise } from '../dsp/wavelet-transform.ts';
import { Failure } from '../failure.ts';
import type { SignalSettings } from '../models/paper/settings.ts';

/** The tones asked for, or else four that cut the band in fifths: 11, 22, 33 and 44 of 56. */
export function chosenTones({ subcarriers }: Layout, { tones }: Pick<SignalSettings, 'tones'>): number[] {
  const count = subcarriers.length;
  const wanted = tones ?? [1, 2, 3, 4].map((fifth) => Math.floor((fifth * count) / 5));
  const absent = wanted.find((tone) => tone >= count);
  if (absent !== undefined) {
    throw new Failure(
      'bad-input',
      `These walks have no tone ${absent}.`,
      `Choose tones from 0 to ${count - 1}.`,
    );
  }
  return [...new Set(wanted)].sort((a, b) => a - b);
}

export interface Channel {
  stream: number;
  /** An index into the layout's subcarriers. */
  tone: number;
}

/** One tone's amplitude over time, after each step in turn. */
interface AmplitudeSteps {
  raw: Float64Array;
  despiked: Float64Array;
  denoised: Float64Array;
}

export function amplitudeSteps(
  series: PacketSeries,
  packets: Int32Array,
  { stream, tone }: Channel,
  settings: SignalSettings,
): AmplitudeSteps {
  const { layout, iq } = series;
  const stride = valuesPerPacket(layout);
  const offset = 2 * (stream * layout.subcarriers.length + tone);
  const raw = new Float64Array(packets.length);
  for (let tick = 0; tick < raw.length; tick++) {
    const at = packets[tick]! * stride + offset;
    raw[tick] = Math.sqrt(iq[at]! ** 2 + iq[at + 1]! ** 2);
  }
  const despiked = hampel(raw, settings.hampelHalfWindow, settings.hampelSigmas);
  const denoised = denoise(despiked, settings.wavelet, settings.waveletLevel, settings.waveletDetails);
  return { raw, despiked, denoised };
}

/** One stream's phase: [packet][tone]. */
export function streamPhases(
  { layout, iq }: PacketSeries,
  packets: Int32Array,
  stream: number,
  calibrated: boolean,
): Float64Array[] {
  const tones = layout.subcarriers.length;
  const stride = valuesPerPacket(layout);
  return Array.from(packets, (packet) => {
    const phase = rawPhase(iq, packet * stride + 2 * stream * tones, tones);
    return calibrated ? calibratePhase(phase, layout.subcarriers) : phase;
  });
}
