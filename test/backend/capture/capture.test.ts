import { describe, expect, it } from 'vitest';
import { Store } from '../../../src/backend/store/store.ts';
import type { CaptureState, LinkHealth, LivePackets } from '../../../src/contract/features/capture.ts';
import { Failure } from '../../../src/core/failure.ts';
import { range } from '../../../src/core/math/statistics.ts';
import { captureBench } from '../../support/capture-bench.ts';
import { ScriptedSource } from '../../support/scripted-source.ts';

describe('capture', () => {
  it('stores every packet, evenly spaced across the wrap of the radio clock', async () => {
    const { call, clock, source, store, storedPackets } = captureBench();
    await call('capture.start');
    await clock.pass(5);
    await call('capture.stop');
    expect(source.stopped).toBe(true);
    expect(storedPackets().map(({ tUs }) => tUs)).toEqual(range(101).map((index) => index * 50_000));
    expect(store.recordings.list()).toMatchObject([
      { room: 'Room 1', volunteer: 'V1', origin: 'simulated', status: 'complete' },
    ]);
    expect(store.recordings.gaps(1)).toEqual([]);
  });

  it('counts down, and calls a walk saved only when another connection can read all of it', async () => {
    const { call, on, clock, path } = captureBench();
    const seen: string[] = [];
    on('capture.state', ({ walk, outcome }) => {
      if (walk) seen.push(walk.phase);
      if (outcome?.kind !== 'saved') return;
      const other = new Store(path);
      seen.push(`saved with ${other.walks.read(outcome.walk.revision).tUs.length}`);
      other.close();
    });
    await call('capture.start');
    await call('capture.cue', { label: 'Left' });
    await expect(call('capture.cue', { label: 'up' })).rejects.toThrow('in progress');
    await clock.pass(8.2);
    expect([...new Set(seen)]).toEqual(['countdown', 'walking', 'saving', 'saved with 100']);
    expect((await call('capture.state')).outcome).toMatchObject({
      walk: { label: 'left', volunteer: 'V1', startUs: 3e6, endUs: 8e6, packets: 100, flags: [] },
    });
  });

  it.each(['capture.cancel', 'capture.stop'] as const)(
    'keeps no walk that %s cuts short',
    async (command) => {
      const { call, clock, store, state } = captureBench();
      await call('capture.start');
      await call('capture.cue', { label: 'left' });
      await clock.pass(5);
      await call(command);
      await clock.pass(5);
      expect(state()).toMatchObject({ walk: null, outcome: { kind: 'cancelled' } });
      expect(store.walks.list()).toEqual([]);
    },
  );

  it('saves a walk that was over when the capture was stopped', async () => {
    const { call, clock, store, source, state } = captureBench();
    await call('capture.start');
    await call('capture.cue', { label: 'left', countdownS: 0 });
    await clock.pass(4.9);
    source.silent = true;
    await clock.pass(0.2);
    expect(state().walk?.phase).toBe('saving');
    await call('capture.stop');
    expect(store.walks.list()).toMatchObject([{ label: 'left' }]);
  });

  it('starts a new recording for another volunteer or room, and loses no packet between them', async () => {
    const { call, clock, store, source, storedPackets } = captureBench();
    await call('capture.start');
    for (const change of [{ volunteer: 'V2' }, { volunteer: 'v2' }, { room: 'Hall' }]) {
      await clock.pass(1.01);
      await call('capture.configure', change);
    }
    await call('capture.cue', { label: 'empty', countdownS: 0, durationS: 2 });
    await expect(call('capture.configure', { volunteer: 'V3' })).rejects.toThrow('in progress');
    await clock.pass(3);
    await call('capture.stop');
    expect(store.recordings.list().map(({ room, volunteer }) => `${room} ${volunteer}`)).toEqual([
      'Room 1 V1',
      'Room 1 V2',
      'Hall V2',
    ]);
    expect([1, 2, 3].flatMap((id) => storedPackets(id)).map(({ sequence }) => sequence)).toEqual(
      range(source.sent),
    );
    expect(store.walks.list()).toMatchObject([
      { recordingId: 3, label: 'empty', volunteer: null, packets: 40, flags: [] },
    ]);
  });

  it('remembers its setup, follows a renaming, and never defaults to an imported name', async () => {
    const first = captureBench();
    first.store.recordings.finish(
      first.store.recordings.begin({ origin: 'imported', room: 'classroom', volunteer: '1', source: 'zip' }),
    );
    expect(first.state()).toMatchObject({ room: 'Room 1', volunteer: 'V1' });
    await first.call('capture.configure', { volunteer: 'P7', durationS: 4 });
    first.store.volunteers.update('P7', {
      code: 'P8',
      age: null,
      heightCm: null,
      gender: null,
      consentDate: null,
    });
    await first.close();
    expect(captureBench({ path: first.path }).state()).toMatchObject({
      volunteer: 'P8',
      durationS: 4,
      countdownS: 3,
    });
  });

  it('keeps its default room and volunteer when a file is imported under them', async () => {
    const { call, store, state } = captureBench();
    await call('capture.start');
    await call('capture.stop');
    store.rooms.ensure('hall');
    store.volunteers.ensure('V2');
    store.recordings.begin({ origin: 'imported', room: 'Room 1', volunteer: 'V1', source: 'old.dat' });
    expect(state()).toMatchObject({ room: 'Room 1', volunteer: 'V1' });
  });

  it('retakes a flagged walk, and one undo brings the first back', async () => {
    const { call, clock, store, source, state } = captureBench();
    await call('capture.start');
    source.walksAs = 'empty';
    await call('capture.cue', { label: 'up' });
    await clock.pass(8.2);
    source.walksAs = undefined;
    await call('capture.retake');
    await clock.pass(8.2);
    expect(store.walks.list()).toMatchObject([
      { label: 'up', flags: [{ kind: 'still' }], excluded: 'Retaken as walk 2' },
      { label: 'up', flags: [], excluded: null },
    ]);
    store.history.undo();
    expect(store.walks.list()).toMatchObject([{ id: 1, excluded: null }]);
    expect(state().outcome).toBeNull();

    await call('capture.retake');
    await clock.pass(8.2);
    expect(store.walks.list()).toMatchObject([
      { id: 1, excluded: expect.stringContaining('Retaken') },
      { excluded: null },
    ]);
  });

  it('at 5,000 packets a second stores them all, and shows an even share', async () => {
    const { call, on, clock, source, store } = captureBench({ intervalMs: 0.2 });
    const batches: LivePackets[] = [];
    const readings: LinkHealth[] = [];
    on('capture.packets', (batch) => batches.push(batch));
    on('capture.health', (reading) => readings.push(reading));
    await call('capture.start');
    await clock.pass(3);
    await call('capture.stop');
    expect(store.packets.countByLayout({ recordingId: 1, startUs: 0, endUs: Infinity })[0].packets).toBe(
      source.sent,
    );
    expect(batches.flatMap(({ tUs }) => [...tUs])).toEqual(range(601).map((index) => index * 5000));
    expect(batches.length).toBeGreaterThan(90);
    expect(readings.at(-1)).toMatchObject({
      rateHz: expect.closeTo(5000, -2),
      loss: expect.closeTo(0, 1),
      rssiDbm: -40,
    });
  });

  it('captures from a source that it is given, until that ends', async () => {
    const { capture, call, clock, state, storedPackets } = captureBench();
    const replay = Object.assign(new ScriptedSource(clock), { origin: 'replayed' });
    await capture.startFrom(replay, { room: 'Hall', volunteer: null });
    await expect(call('capture.start')).rejects.toThrow('already running');
    await clock.pass(1);
    expect(state()).toMatchObject({ origin: 'replayed', room: 'Hall', volunteer: null });
    replay.sink.link({ state: 'ended', reason: 'The file is over.' });
    await clock.pass(0.1);
    expect(state()).toMatchObject({ status: 'stopped', alarm: null, room: 'Room 1' });
    expect(storedPackets()).toHaveLength(replay.sent);
  });

  it('says why the rig did not start, and records nothing', async () => {
    const { call, on, source, store } = captureBench();
    const states: CaptureState[] = [];
    on('capture.state', (state) => states.push(state));
    source.start = () => Promise.reject(new Failure('refused', 'Wrong password.'));
    await expect(call('capture.start')).rejects.toThrow('Wrong password.');
    expect(states.at(-1)).toMatchObject({
      status: 'stopped',
      alarm: null,
      problem: { message: 'Wrong password.' },
    });
    expect(store.recordings.list()).toEqual([]);
  });

  it('can be stopped while it connects', async () => {
    const { call, source, store, state, clock } = captureBench();
    const connection = Promise.withResolvers<{ channel: number }>();
    source.start = () => connection.promise;
    const started = call('capture.start');
    await clock.pass(1);
    const stopped = call('capture.stop');
    connection.resolve({ channel: 11 });
    await Promise.all([started, stopped]);
    expect([state().status, source.stopped, store.recordings.list()]).toEqual(['stopped', true, []]);
  });
});
