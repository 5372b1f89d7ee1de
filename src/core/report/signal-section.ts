import { streamName } from '../csi/layout.ts';
import { evenGrid, type PacketSeries } from '../csi/series.ts';
import { amplitudeSteps, chosenTones, streamPhases } from '../features/paper-signal.ts';
import { range } from '../math/statistics.ts';
import type { SignalSettings } from '../models/paper/settings.ts';
import { EMPTY, orderedLabels } from '../walks/labels.ts';
import type { Walk, WalkSource } from '../walks/walk.ts';
import { capitalised } from '../words.ts';
import type { Exhibit, Section } from './exhibit.ts';

const STREAM = 0;
const PHASE_PACKETS = 3;
const MOST_LABELS = 8;
const MOST_POINTS = 1000;

/** The paper's plots of its signal steps, on the first walks of the study. */
export async function signalSection(source: WalkSource, settings: SignalSettings): Promise<Section> {
  const walks = firstOfEachLabel(source.walks);
  const series = await source.read(walks);
  const [walk, first] = [walks[0]!, series[0]!];
  const tone = chosenTones(first.layout, settings)[0]!;
  const steps = Math.min(first.tUs.length, MOST_POINTS);
  const stepUs = first.durationUs / steps;
  const amplitudes = series.map((each) =>
    amplitudeSteps(each, evenGrid(each, stepUs, steps), { stream: STREAM, tone }, settings),
  );
  const overTime = {
    kind: 'line',
    xLabel: 'Time (s)',
    yLabel: 'Amplitude',
    x: range(steps).map((step) => Math.round(step * stepUs) / 1e6),
  } as const;
  const channel = `stream ${streamName(first.layout, STREAM)}, tone ${tone}`;
  const { raw, despiked, denoised } = amplitudes[0]!;
  return {
    title: 'The signal',
    introduction: 'What the paper’s steps do before any of its classifiers sees a walk.',
    limits: [],
    exhibits: [
      phaseExhibit(walk, first),
      {
        name: 'amplitude',
        picture: {
          ...overTime,
          title: 'Raw against denoised amplitude',
          series: [
            { name: 'Raw', values: [...raw], colour: 4, reference: true },
            { name: 'After the Hampel filter', values: [...despiked], colour: 1, reference: true },
            { name: 'After the wavelet', values: [...denoised], colour: 0 },
          ],
        },
        caption: `Walk ${walk.id} (${walk.label}), ${channel}.`,
        long: true,
      },
      {
        name: 'directions',
        picture: {
          ...overTime,
          title: 'The directions side by side',
          series: walks.map(({ label, startUs, endUs }, index) => ({
            name: capitalised(label),
            values: Array.from(amplitudes[index]!.denoised, (value, step) =>
              step * stepUs < endUs - startUs ? value : null,
            ),
          })),
        },
        caption: `Denoised amplitude of the first walk of each label in ${walk.room}, ${channel}.`,
        long: true,
      },
    ],
  };
}

/** In one room and, where they have them, by one person. */
function firstOfEachLabel(walks: readonly Walk[]): Walk[] {
  const { room, volunteer } = walks.find(({ label }) => label !== EMPTY) ?? walks[0]!;
  const byLabel = Map.groupBy(
    walks.filter((walk) => walk.room === room),
    (walk) => walk.label,
  );
  return orderedLabels(byLabel.keys())
    .slice(0, MOST_LABELS)
    .map((label) => byLabel.get(label)!)
    .map((alike) => alike.find((walk) => walk.volunteer === volunteer) ?? alike[0]!);
}

function phaseExhibit(walk: Walk, series: PacketSeries): Exhibit {
  const packets = Int32Array.from(range(Math.min(PHASE_PACKETS, series.tUs.length)));
  const curves = [false, true].flatMap((calibrated) =>
    streamPhases(series, packets, STREAM, calibrated).map((phase, packet) => ({
      name: `${calibrated ? 'Calibrated' : 'Raw'} ${packet + 1}`,
      values: [...phase],
      colour: packet,
      reference: !calibrated,
    })),
  );
  return {
    name: 'phase',
    picture: {
      kind: 'line',
      title: 'Raw against calibrated phase',
      xLabel: 'Subcarrier',
      yLabel: 'Phase (rad)',
      x: series.layout.subcarriers,
      series: curves,
    },
    caption: `The first packets of walk ${walk.id}, stream ${streamName(series.layout, STREAM)}. Each has its own clock offsets, which calibration removes.`,
    long: true,
  };
}
