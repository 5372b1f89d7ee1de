import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { csvRows } from '../../../src/backend/export/csv-rows.ts';
import { runTask } from '../../../src/contract/tasks.ts';
import { captureFile } from '../../support/detection/capture-file.ts';
import { emptyRoom } from '../../support/detection/simulated-session.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { quietJob } from '../../support/memory-source.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { newStudyPath, openStudio } from '../../support/studio.ts';
import { writeStudy } from '../../support/write-study.ts';

describe('replay', () => {
  it('stores every packet with its own spacing, marked as replayed, and stops by itself', async () => {
    const clock = new ManualClock();
    const { call } = openStudio(undefined, { clock });
    const packets = emptyRoom(4, { loss: 0.1 });
    await call('live.replay', { path: captureFile(packets), room: 'lab' });
    while ((await call('capture.state')).status !== 'stopped') {
      await clock.pass(0.01);
    }
    const [recording] = await call('recordings.list');
    expect(recording).toMatchObject({
      origin: 'replayed',
      source: 'corridor.dat',
      room: 'lab',
      status: 'complete',
    });
    const stored = (await call('recordings.read', {
      recordingId: recording.id,
      startUs: 0,
      endUs: 5e6,
      limit: 1000,
    }))!;
    expect([...stored.iq]).toEqual(packets.flatMap(({ iq }) => [...iq]));
    for (const [index, tUs] of stored.tUs.entries()) {
      expect(Math.abs(tUs - stored.tUs[0] - (packets[index].tUs - packets[0].tUs))).toBeLessThan(15_000);
    }
  });

  it('can be stopped midway, and lets nothing else start meanwhile', async () => {
    const { call } = openStudio();
    const replay = { path: captureFile(emptyRoom(300)), room: 'lab' };
    await call('live.replay', replay);
    await expect(call('live.replay', replay)).rejects.toThrow('already running');
    await expect(call('live.wander', { labels: ['left'] })).rejects.toThrow('simulated rig');
    await call('capture.stop');
    expect(await call('recordings.list')).toMatchObject([{ status: 'complete' }]);
  });

  it('says why when a file breaks off, and keeps what was played', async () => {
    const clock = new ManualClock();
    const { call, on } = openStudio(undefined, { clock });
    const path = join(scratchFolder(), 'spoilt.csv');
    const rows = emptyRoom(60).map(({ layout, iq }) => csvRows(layout, iq, [0]).toString());
    writeFileSync(path, rows.with(1100, rows[1100].split(',').with(100, 'oops').join(',')).join(''));
    const problems = [];
    on('live.replayFailed', ({ message }) => problems.push(message));
    await call('live.replay', { path, room: 'lab' });
    while ((await call('capture.state')).status !== 'stopped') await clock.pass(1);
    expect(problems).toEqual([expect.stringContaining('spoilt.csv')]);
    expect((await call('recordings.list'))[0].durationUs).toBeGreaterThan(0);
  });

  it('refuses a file that is no capture before recording anything', async () => {
    const { call } = openStudio();
    const path = join(scratchFolder(), 'notes.txt');
    writeFileSync(path, 'Remember the cables.\n');
    await expect(call('live.replay', { path, room: 'lab' })).rejects.toThrow('notes.txt');
    expect(await call('recordings.list')).toEqual([]);
  });
});

describe('the log', () => {
  /** Volunteer 1's walks train a model. Volunteer 2's recording has no walks, and three events. */
  async function logged(room = 'lab') {
    const { call } = openStudio(
      writeStudy(newStudyPath(), simulatedTakes({ rooms: [room], volunteers: ['1', '2'], repeats: 1 })),
    );
    await call('walks.remove', { ids: await call('walks.ids', { volunteer: '2' }) });
    const { model } = await runTask('train', { room }, call, quietJob());
    const event = (startS: number, label: string, confidence: number) => ({
      ...{ recordingId: 2, modelId: model.id, startUs: startS * 1e6, endUs: (startS + 4) * 1e6 },
      ...{ label, confidence, sure: confidence > 0.5 },
    });
    for (const each of [event(0, 'left', 0.9), event(5, 'left', 0.8), event(10, 'up', 0.4)])
      await call('detections.add', each);
    const log = { recordingIds: [2] };
    const counts = async () =>
      (await call('detections.counts', log)).map(({ label, events }) => `${events} ${label}`);
    const walks = () => call('walks.list', { recordingId: 2 });
    return { call, log, event, counts, walks };
  }

  it('makes one training walk of an event, however often it is corrected, and undo takes each step back', async () => {
    const { call, counts, walks } = await logged();
    expect(await counts()).toEqual(['2 left', '1 null']);
    await call('detections.confirm', { id: 2, label: 'left' });
    await call('detections.confirm', { id: 2, label: 'left' });
    await call('detections.confirm', { id: 2, label: 'right' });
    expect(await walks()).toMatchObject([
      { label: 'right', volunteer: '2', startUs: 5e6, endUs: 10e6, packets: 100 },
    ]);
    expect(await counts()).toEqual(['1 left', '1 right', '1 null']);

    expect(await call('history.undo')).toBe('Correct a detected walk to right');
    expect(await call('history.undo')).toBe('Confirm a detected walk as left');
    expect(await walks()).toEqual([]);
    expect(await counts()).toEqual(['2 left', '1 null']);
  });

  it('lets a training walk run on past its event, but not into the next or past the recording', async () => {
    const { call, event, walks } = await logged();
    for (const startS of [14.5, 18.5])
      await call('detections.add', { ...event(startS, 'down', 0.9), endUs: Math.min(startS + 4, 20) * 1e6 });
    for (const id of [3, 4, 5]) await call('detections.confirm', { id, label: 'up' });
    expect((await walks()).map(({ endUs }) => endUs)).toEqual([14.5e6, 18.5e6, 20e6]);
  });

  it('keeps a false alarm as an empty take of nobody', async () => {
    const { call, walks } = await logged();
    await call('detections.confirm', { id: 3, label: 'empty' });
    expect(await walks()).toMatchObject([{ label: 'empty', volunteer: null }]);
  });

  it('logs a walk once when two windows see it', async () => {
    const { call, event, counts } = await logged();
    await call('detections.add', event(5.25, 'left', 0.7));
    expect(await counts()).toEqual(['2 left', '1 null']);
  });

  it('outlives its model, and goes with its recording', async () => {
    const { call, log, event } = await logged();
    await call('erasure.apply', { volunteer: '1' });
    await call('detections.add', event(15, 'down', 0.9));
    expect((await call('detections.list', log)).map(({ modelId }) => modelId)).toEqual([
      null,
      null,
      null,
      null,
    ]);
    await call('erasure.apply', { volunteer: '2' });
    expect(await call('detections.list', log)).toEqual([]);
    expect(await call('study.check')).toEqual([]);
  });

  it('exports events and counts, with typed text left as text', async () => {
    const { call, log } = await logged('=1+1, "east"');
    await call('detections.confirm', { id: 1, label: '@door' });
    const exported = async (table: 'events' | 'counts') => {
      const path = await call('detections.export', { ...log, table, path: join(scratchFolder(), 'log.csv') });
      await expect(call('detections.export', { ...log, table, path })).rejects.toThrow('already exists');
      return Papa.parse(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;
    };
    expect(await exported('events')).toMatchObject([
      {
        origin: 'simulated',
        room: `'=1+1, "east"`,
        label: 'left',
        confirmed_label: "'@door",
        start_s: '0',
        end_s: '4',
      },
      { label: 'left', confidence: '0.8', confirmed_label: '' },
      { label: 'unsure', guess: 'up' },
    ]);
    expect(await exported('counts')).toMatchObject([
      { label: "'@door", events: '1' },
      { label: 'left', events: '1' },
      { label: 'unsure', events: '1' },
    ]);
  });
});
