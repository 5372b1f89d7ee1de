import type { Room, Volunteer } from '../../../contract/features/people.ts';
import { mean, median, sum } from '../../../core/math/statistics.ts';
import { summaryOf } from '../../../core/report/report.ts';
import { orderedLabels } from '../../../core/walks/labels.ts';
import type { Walk } from '../../../core/walks/walk.ts';
import { counted, listed } from '../../../core/words.ts';
import { APP_VERSION } from '../../version.ts';

interface Facts {
  /** Walks and rooms under their public names. */
  walks: readonly Walk[];
  rooms: readonly Room[];
  /** Only what they have in common is told. */
  volunteers: readonly Volunteer[];
  simulated: boolean;
  excluded: number;
  flagged: number;
  runId: number;
}

/** A mean over fewer people says too much about each. */
const FEWEST_TO_AVERAGE = 5;

export function datasheet(facts: Facts): string {
  const { walks, simulated, excluded, flagged, runId } = facts;
  const lengthS = median(walks.map(({ startUs, endUs }) => (endUs - startUs) / 1e6));
  const rateHz = median(walks.map(({ startUs, endUs, packets }) => (packets * 1e6) / (endUs - startUs)));
  const origins = [...Map.groupBy(walks, (walk) => walk.origin)].map(
    ([origin, { length }]) => `${length} ${origin}`,
  );
  return `# Datasheet: Wi-Fi channel state information of ${simulated ? 'simulated or replayed' : 'real'} walks

${summaryOf(walks)}, written by Walkwave ${APP_VERSION}.${simulated ? ' **These are not measurements of real walks.**' : ''}

## Composition

${countsTable(walks)}

- There are ${counted(sum(walks.map((walk) => walk.packets)), 'packet')} of ${listed(new Set(walks.map((walk) => walk.shape)))} (transmit streams, receive chains, tones). Values are integer I and Q, unfiltered.
- The median walk lasts ${lengthS.toFixed(1)} s, at ${rateHz.toFixed(1)} packets a second.
- The walks' origins: ${listed(origins)}.
- The operator excluded ${counted(excluded, 'walk')}, which the bundle omits. The checks during capture flagged ${flagged} of those that it holds.

## Rooms

${roomsTable(facts.rooms)}

## People

${peopleLines(facts.volunteers)}

Volunteers have new codes. The bundle holds no notes, reasons for exclusion, dates, addresses, file names, or packets from between walks. A person's gait shows in CSI, so someone with other recordings of a volunteer might still recognise them.

## Files

| File | Holds |
|---|---|
| \`data/walks.parquet\` | A row for each packet. \`real\` and \`imag\` run over transmit stream, receive chain, then tone |
| \`data/walks.csv\` | A row for each walk. \`fold\` holds out whole volunteers where there are several; \`shuffled_fold\` does not |
| \`data/splits.csv\` | The walks trained and tested on in every fit of the report, with the seed |
| \`data/study.walkwave\` | The same walks and the report's results, as a Walkwave study (SQLite) |
| \`settings.json\` | Seeds, signal steps and model settings |
| \`report/\` | \`report.html\`, with each figure as PNG and each table as CSV |
| \`SHA256SUMS\` | For \`sha256sum -c SHA256SUMS\` |

To work out the report's figures again: \`walkwave experiment --study COPY --rerun ${runId}\`, on a copy of the study.

## Limits

One person at a time, walking in straight lines. Models hold for the room and the router positions that they were trained in. Shuffled scores overstate what a stranger would get.

## What only the authors can say

These belong in a README beside this file:

- Who collected and labelled the data, and why. Imported data keeps the credit and licence of its source.
- Ethics approval, and what the volunteers consented to.
- Licence, citation and contact.
`;
}

function countsTable(walks: readonly Walk[]): string {
  const labels = orderedLabels(walks.map((walk) => walk.label));
  const rows = [...Map.groupBy(walks, (walk) => walk.room)].map(([room, inRoom]) => {
    const byLabel = Map.groupBy(inRoom, (walk) => walk.label);
    return [room, ...labels.map((label) => byLabel.get(label)?.length ?? 0)];
  });
  return markdownTable(['Walks', ...labels], rows);
}

function roomsTable(rooms: readonly Room[]): string {
  return markdownTable(
    ['Room', 'Width (m)', 'Length (m)', 'Between routers (m)', 'Router height (m)'],
    rooms.map((room) => [room.name, room.widthM, room.lengthM, room.routerDistanceM, room.routerHeightM]),
  );
}

function peopleLines(volunteers: readonly Volunteer[]): string {
  const average = (field: 'age' | 'heightCm', name: string, unit: string): string[] => {
    const values = volunteers.flatMap((volunteer) => volunteer[field] ?? []);
    return values.length < FEWEST_TO_AVERAGE
      ? []
      : [`- Mean ${name}, of the ${values.length} who gave it: ${Math.round(mean(values))} ${unit}.`];
  };
  const consenting = volunteers.filter(({ consentDate }) => consentDate).length;
  return [
    `- The study records a date of consent for ${consenting} of ${counted(volunteers.length, 'volunteer')}.`,
    ...average('age', 'age', 'years'),
    ...average('heightCm', 'height', 'cm'),
  ].join('\n');
}

function markdownTable(
  header: readonly string[],
  rows: readonly (readonly (string | number | null)[])[],
): string {
  const cell = (value: string | number | null): string =>
    String(value ?? 'not given').replace(/[\\`*_[\]<>|&~$]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return [header.map(cell), header.map(() => '---'), ...rows.map((row) => row.map(cell))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
