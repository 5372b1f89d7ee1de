// How well walks are found with no cue: `node bench/detection.ts`. Real and simulated figures are printed apart.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runImport } from '../src/backend/import/import-job.ts';
import { Store } from '../src/backend/store/store.ts';
import { textTable } from '../src/cli/output.ts';
import { sum } from '../src/core/math/statistics.ts';
import { percent } from '../src/core/words.ts';
import { backToBack, type Disguise } from '../test/support/detection/back-to-back.ts';
import { detect, type Score, scoreSession, totalScore } from '../test/support/detection/scoring.ts';
import { emptyRoom, simulatedSession } from '../test/support/detection/simulated-session.ts';
import { trainedOn, unseenVolunteers } from '../test/support/detection/trained.ts';
import type { Take } from '../test/support/memory-source.ts';
import { dataFile } from '../test/support/requirements.ts';
import { simulatedTakes } from '../test/support/simulated-takes.ts';

/** The detector's constants were chosen on these volunteers, and on seeds below 100. */
const TUNED_ON = ['1', '2', '3', '5'];
const SHUFFLES = [101, 102, 103];

const DISGUISES: [name: string, disguise: Disguise][] = [
  ['Joins cross-faded over 0.5 s', { fadePackets: 10 }],
  ['A false join in mid-walk', { jump: 0.3 }],
  ['Each walk stretched 0.7 to 1.4 times', { stretch: [0.7, 1.4] }],
];

const COLUMNS = ['right', 'inTime', 'wrong', 'unsure', 'missed', 'split'] as const;

function printScores(title: string, rows: Map<string, Score[]>): void {
  const lines = [...rows].map(([name, scores]) => {
    const total = totalScore(scores);
    return [
      name,
      total.walks,
      ...COLUMNS.map((column) => percent(total[column] / total.walks)),
      total.spurious,
    ];
  });
  const heading = ['', 'Walks', 'Right', 'In time', 'Wrong', 'Unsure', 'Missed', 'Split', 'Spurious events'];
  console.log(`${title}\n${textTable([heading, ...lines])}\n`);
}

async function importedTakes(path: string): Promise<Take[]> {
  const folder = mkdtempSync(join(tmpdir(), 'walkwave-bench-'));
  const store = new Store(join(folder, 'real.walkwave'), { create: true });
  try {
    await runImport({ store, report() {} }, { paths: [path], mode: 'automatic' });
    return store.walks.list().map((walk) => ({ ...walk, series: store.walks.read(walk.revision) }));
  } finally {
    store.close();
    rmSync(folder, { recursive: true });
  }
}

async function real(takes: Take[]): Promise<void> {
  const names = [
    'All',
    'classroom',
    'meeting room',
    'Volunteers tuned on',
    'Other volunteers',
    'First shuffle alone',
  ];
  const rows = new Map<string, Score[]>(
    [...names, ...DISGUISES.map(([name]) => name)].map((name) => [name, []]),
  );
  for await (const { own, model } of unseenVolunteers(takes)) {
    const { room, volunteer } = own[0]!;
    for (const seed of SHUFFLES) {
      const score = await scoreSession(model, backToBack(own, seed));
      const group = TUNED_ON.includes(volunteer!) ? 'Volunteers tuned on' : 'Other volunteers';
      for (const name of ['All', room!, group, seed === SHUFFLES[0] ? 'First shuffle alone' : ''])
        rows.get(name)?.push(score);
    }
    for (const [name, disguise] of DISGUISES)
      rows.get(name)!.push(await scoreSession(model, backToBack(own, SHUFFLES[0]!, disguise)));
  }
  printScores('REAL walks back to back, each volunteer unseen', rows);
}

async function simulated(): Promise<void> {
  const radios = {
    'With pauses and random starts': {},
    'A fifth of the packets lost': { loss: 0.2 },
    '10 packets a second': { rateHz: 10 },
  };
  const rows = new Map<string, Score[]>(Object.keys(radios).map((name) => [name, []]));
  const falseAlarms: number[] = [];
  for (const room of ['lab', 'hall', 'office']) {
    const model = await trainedOn(simulatedTakes({ rooms: [room] }));
    for (const [name, radio] of Object.entries(radios)) {
      rows.get(name)!.push(await scoreSession(model, simulatedSession(50, { ...radio, room, seed: 101 })));
    }
    falseAlarms.push((await detect(model, emptyRoom(600, { room, seed: 101, loss: 0.02 }))).length);
  }
  printScores('SIMULATED strangers in three rooms', rows);
  console.log(`SIMULATED empty room, 10 minutes in each of the three: ${sum(falseAlarms)} events`);
}

if (existsSync(dataFile('walks.zip'))) await real(await importedTakes(dataFile('walks.zip')));
else console.log('REAL walks: skipped. Set WALKWAVE_DATA to the folder that holds walks.zip.\n');
await simulated();
