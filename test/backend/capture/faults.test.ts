import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../../../src/core/math/statistics.ts';
import { captureBench } from '../../support/capture-bench.ts';
import { openStudio } from '../../support/studio.ts';

function lock(path: string) {
  const other = new Sqlite(path);
  onTestFinished(() => void other.close());
  other.exec('BEGIN IMMEDIATE');
  return () => other.exec('ROLLBACK');
}

describe('faults during capture', () => {
  it('raises the alarm on a lost link, marks the gap and flags the walk that it touched', async () => {
    const { call, clock, source, store, state } = captureBench();
    await call('capture.start');
    await call('capture.cue', { label: 'left', countdownS: 0 });
    await clock.pass(2);
    source.pullLink();
    await clock.pass(0.5);
    expect(state().alarm).toBe('The cable was pulled.');
    source.restoreLink();
    await clock.pass(3);
    await call('capture.cue', { label: 'right' });
    await clock.pass(8.2);
    expect(state().alarm).toBeNull();
    expect(store.recordings.gaps(1)).toEqual([
      { startUs: 2_000_001, endUs: 2_550_000, reason: 'The link was down' },
    ]);
    expect(store.walks.list().map(({ flags }) => flags)).toEqual([
      [{ kind: 'gap', message: 'No packets for 0.6 s. The link was down' }],
      [],
    ]);
  });

  it('notices a link that dies in silence, saves no empty walk, and refuses the next', async () => {
    const { call, clock, source, store, state } = captureBench();
    await call('capture.start');
    await call('capture.cue', { label: 'left' });
    await clock.pass(1);
    source.silent = true;
    await clock.pass(2);
    expect(state().alarm).toBe('No packets are arriving.');
    source.sink.skipped('no CSI');
    await clock.pass(5.2);
    expect(state()).toMatchObject({ alarm: expect.stringContaining('no CSI'), outcome: { kind: 'lost' } });
    await expect(call('capture.retake')).rejects.toThrow('would not be saved');
    await call('capture.stop');
    expect(store.walks.list()).toEqual([]);
    expect(store.recordings.gaps(1)).toMatchObject([{ startUs: 1_000_001, endUs: 8_200_000 }]);
  });

  it('stops loudly on a full disk, keeps what was saved, and starts again once there is room', async () => {
    const { call, clock, source, store, state } = captureBench();
    await call('capture.start');
    await call('capture.cue', { label: 'left', countdownS: 0 });
    await clock.pass(5.2);
    store.sql.database.pragma('max_page_count = 1');
    await call('capture.cue', { label: 'right', countdownS: 0 });
    await clock.pass(5.2);
    expect(state()).toMatchObject({
      status: 'stopped',
      alarm: expect.stringMatching(/^Capture has stopped\. The disk .* is full/),
      outcome: { kind: 'lost', label: 'right' },
    });
    expect([source.stopped, store.walks.list().length, store.check()]).toEqual([true, 1, []]);
    store.sql.database.pragma('max_page_count = 1000000');
    await call('capture.start');
    expect(state()).toMatchObject({ status: 'running', alarm: null });
    expect(store.recordings.list().map(({ status }) => status)).toEqual(['interrupted', 'open']);
  });

  it('holds packets and a finished walk while the study is locked, and loses none', async () => {
    const { call, clock, source, path, state, storedPackets } = captureBench();
    await call('capture.start');
    await call('capture.cue', { label: 'left', countdownS: 0, durationS: 2 });
    const unlock = lock(path);
    await clock.pass(2.5);
    expect(state()).toMatchObject({
      alarm: expect.stringContaining('locked'),
      walk: { phase: 'saving' },
      outcome: null,
    });
    unlock();
    await clock.pass(0.2);
    expect(state()).toMatchObject({ alarm: null, outcome: { walk: { packets: 40, flags: [] } } });
    await call('capture.stop');
    expect(storedPackets().map(({ sequence }) => sequence)).toEqual(range(source.sent));
  });

  it('commits a backlog at the next tick, and is never far behind otherwise', async () => {
    const { call, clock, source, path, storedPackets } = captureBench({ intervalMs: 10 });
    const uncommittedMs = () => (source.sent - storedPackets().length) * 10;
    await call('capture.start');
    const unlock = lock(path);
    await clock.pass(0.275);
    unlock();
    await clock.pass(0.03);
    expect(uncommittedMs()).toBeLessThanOrEqual(30);
    for (let step = 0; step < 50; step++) {
      await clock.pass(0.01);
      expect(uncommittedMs()).toBeLessThanOrEqual(120);
    }
  });

  it('bounds its queue, and marks what overflowed as a gap', async () => {
    const { call, clock, source, path, store } = captureBench({ intervalMs: 0.01 });
    await call('capture.start');
    const unlock = lock(path);
    await clock.pass(0.9);
    unlock();
    await clock.pass(0.15);
    await call('capture.stop');
    const [gap, ...others] = store.recordings.gaps(1);
    expect([gap.reason, others]).toEqual(['The study was locked for too long', []]);
    const [{ packets }] = store.packets.countByLayout({ recordingId: 1, startUs: 0, endUs: Infinity });
    expect(packets + Math.floor((gap.endUs - gap.startUs) / 10)).toBe(source.sent);
  });

  it('is safe with the study open twice, both capturing', async () => {
    const first = captureBench();
    await first.call('capture.start');
    const second = captureBench({ path: first.path, clock: first.clock });
    await second.call('capture.start', { volunteer: 'V2' });
    const third = openStudio(first.path);
    await first.call('capture.cue', { label: 'left' });
    await second.call('capture.cue', { label: 'up' });
    await first.clock.pass(8.2);
    await expect(third.call('erasure.apply', { volunteer: 'V2' })).rejects.toThrow('still being captured');
    expect(await third.call('walks.list')).toMatchObject([
      { volunteer: 'V1', label: 'left', packets: 100 },
      { volunteer: 'V2', label: 'up', packets: 100 },
    ]);
    expect(first.store.check()).toEqual([]);
  });
});
