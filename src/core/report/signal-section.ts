import { streamName } from '../csi/layout.ts';
import { amplitudeFigure, directionsFigure, phaseByToneFigure } from '../features/paper-figures.ts';
import { chosenTones } from '../features/paper-signal.ts';
import type { SignalSettings } from '../models/paper/settings.ts';
import { EMPTY, orderedLabels } from '../walks/labels.ts';
import type { Walk, WalkSource } from '../walks/walk.ts';
import type { Section } from './exhibit.ts';

/** As many as there are colours. */
const MOST_LABELS = 8;

/** The paper's plots of its signal steps, on the first walks of the study. */
export async function signalSection(source: WalkSource, settings: SignalSettings): Promise<Section> {
  const walks = firstOfEachLabel(source.walks);
  const series = await source.read(walks);
  const [walk, first] = [walks[0]!, series[0]!];
  const channel = { stream: 0, tone: chosenTones(first.layout, settings)[0]! };
  const stream = `stream ${streamName(first.layout, channel.stream)}`;
  const specimens = walks.map(({ label }, index) => ({ label, colour: index, series: series[index]! }));
  const exhibits = [
    {
      name: 'phase',
      picture: phaseByToneFigure(first, channel.stream),
      caption: `The first packets of walk ${walk.id}, ${stream}. Each has its own clock offsets, which calibration removes.`,
    },
    {
      name: 'amplitude',
      picture: amplitudeFigure(first, channel, settings),
      caption: `Walk ${walk.id} (${walk.label}), ${stream}, tone ${channel.tone}.`,
    },
    {
      name: 'directions',
      picture: directionsFigure(specimens, channel, settings),
      caption: `The first walk of each label in ${walk.room}, as the classifiers get it: ${stream}, tone ${channel.tone}.`,
    },
  ];
  return {
    title: 'The signal',
    introduction: 'What the paper’s steps do before any of its classifiers sees a walk.',
    limits: [],
    exhibits: exhibits.map((exhibit) => ({ ...exhibit, long: true })),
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
