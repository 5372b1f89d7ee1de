import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, expect, it } from 'vitest';
import { csvRows } from '../../src/backend/export/csv-rows.ts';
import { mirroredSubcarriers } from '../../src/core/csi/layout.ts';
import { encodeModel } from '../../src/core/models/model-file.ts';
import { cliJson, runCli, startCli } from '../support/cli.ts';
import { captureFile } from '../support/detection/capture-file.ts';
import { emptyRoom, simulatedSession } from '../support/detection/simulated-session.ts';
import { trainerOf } from '../support/detection/trained.ts';
import { scratchFolder } from '../support/scratch.ts';
import { simulatedTakes } from '../support/simulated-takes.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

const { packets, walks } = simulatedSession(4);
const model = join(scratchFolder(), 'lab.wwmodel');
const narrow = { tx: 1, rx: 2, subcarriers: mirroredSubcarriers(1, 28) };

beforeAll(async () => {
  writeFileSync(model, encodeModel(await (await trainerOf(simulatedTakes()))()));
});

it('finds the same walks in a log and in the paper’s CSV, with a model from train', async () => {
  const trained = join(scratchFolder(), 'trained.wwmodel');
  await cliJson('train', '--study', writeStudy(newStudyPath(), simulatedTakes()), '--out', trained);
  const { events } = await cliJson('detect', trained, captureFile(packets));
  expect(events.map(({ label }) => label)).toEqual(walks.map(({ label }) => label));
  for (const [index, { startS, endS, confidence }] of events.entries()) {
    expect(Math.abs(startS - walks[index].startUs / 1e6)).toBeLessThan(1.2);
    expect(Math.abs(endS - walks[index].endUs / 1e6)).toBeLessThan(1.5);
    expect(confidence).toBeGreaterThan(0.5);
  }

  const csv = join(scratchFolder(), 'corridor.csv');
  writeFileSync(csv, Buffer.concat(packets.map(({ layout, iq }) => csvRows(layout, iq, [0]))));
  expect((await cliJson('detect', trained, csv)).events).toEqual(events);
});

it('counts in words, and warns of another room', async () => {
  const { stdout, stderr } = await runCli(['detect', model, captureFile(packets), '--room', 'hall']);
  expect(stdout).toMatch(/^4 walks: \d \w+/m);
  expect(stderr).toContain('belongs to “lab”, not to “hall”');
});

it('says how much of a file it could not judge', async () => {
  const late = emptyRoom(2).map((packet) => ({ ...packet, tUs: packet.tUs + 22e6 }));
  const sparse = emptyRoom(20, { rateHz: 2 }).map((packet) => ({ ...packet, tUs: packet.tUs + 2e6 }));
  const { events, notes } = await cliJson(
    'detect',
    model,
    captureFile([...emptyRoom(2), ...sparse, ...late]),
  );
  expect(events).toEqual([]);
  expect(notes).toContainEqual(expect.stringMatching(/^2\d s had too few packets/));
});

it.each<[string, () => string[], RegExp]>([
  ['another radio', () => [model, captureFile(emptyRoom(3, { layout: narrow }))], /2x2x56.*these are 1x2x56/],
  ['too short a capture', () => [model, captureFile(emptyRoom(1))], /at least 1.2 s/],
  ['swapped arguments', () => [captureFile(packets), model], /is not a Walkwave model/],
  ['a missing file', () => [model, 'nowhere.dat'], /nowhere\.dat/],
  [
    'a file with a rig',
    () => [model, captureFile(packets), '--simulate'],
    /Both a file and options for a rig/,
  ],
  [
    'a transmitter that is not in the file',
    () => [model, captureFile(packets), '--transmitter', '02:00:00:00:00:7f'],
    /records from another transmitter/,
  ],
  [
    'a MAC for a rig',
    () => [model, '--simulate', '--transmitter', '02:00:00:00:00:01'],
    /access-point or client/,
  ],
  ['neither', () => [model], /No routers are set up/],
])('refuses %s', async (_, args, cause) => {
  const { status, stdout, stderr } = await runCli(['detect', ...args()]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(cause);
});

it('prints a line of JSON for each walk past a live rig', async () => {
  const { status, stdout, stderr } = await runCli(['detect', model, '--simulate', '--events', '2']);
  expect(status, stderr).toBe(0);
  const walked = [...stderr.matchAll(/volunteer walks (\w+)/g)].slice(0, 2).map(([, label]) => label);
  const events = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events).toMatchObject(walked.map((guess) => ({ guess, origin: 'simulated' })));
  expect(events).toHaveLength(2);
});

it('stops cleanly on Ctrl+C', async () => {
  const child = startCli(['detect', model, '--simulate']);
  for await (const line of createInterface(child.stderr)) if (line.startsWith('Watching')) break;
  child.stderr.resume();
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([0, null]);
});

it('gives up on a rig that does not suit the model', async () => {
  const other = join(scratchFolder(), 'narrow.wwmodel');
  writeFileSync(
    other,
    encodeModel(await (await trainerOf(simulatedTakes({ layout: narrow, repeats: 1 })))()),
  );
  const { status, stderr } = await runCli(['detect', other, '--simulate']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/1x2x56.*these are 2x2x56/);
});
