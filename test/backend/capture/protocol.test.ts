import { describe, expect, it } from 'vitest';
import { captureBench } from '../../support/capture-bench.ts';
import { openStudio } from '../../support/studio.ts';

const PLAN = {
  room: 'Hall',
  volunteers: ['a', 'b'],
  labels: ['left', 'right'],
  repeats: 1,
  emptyTakes: 1,
  countdownS: 0,
  durationS: 2,
};

type Bench = ReturnType<typeof captureBench>;

async function begun(changes = {}) {
  const bench = captureBench();
  await bench.call('protocol.begin', { ...PLAN, ...changes });
  await bench.call('protocol.advance');
  return bench;
}

async function takeNext({ call, clock }: Bench) {
  await call('protocol.advance');
  await clock.pass(2.2);
}

const recorded = ({ store }: Bench) =>
  store.walks.list({ status: 'included' }).map((walk) => `${walk.volunteer} ${walk.label}`);

describe('a protocol', () => {
  it('is led one key a step, with a recording for each volunteer', async () => {
    const bench = await begun();
    for (let step = 0; step < 5; step++) await takeNext(bench);
    expect(recorded(bench)).toEqual(['a left', 'a right', 'null empty', 'b left', 'b right']);
    expect(bench.store.recordings.list().map(({ room, volunteer }) => `${room} ${volunteer}`)).toEqual([
      'Hall a',
      'Hall b',
    ]);
    expect(bench.state().protocol).toMatchObject({ total: 5, done: 5, upcoming: [] });
    await expect(bench.call('protocol.advance')).rejects.toThrow('No step');
  });

  it('resumes after a restart where it was, paused', async () => {
    const first = await begun();
    await takeNext(first);
    await first.call('protocol.skip', { what: 'step' });
    await first.close();
    const second = captureBench({ path: first.path });
    expect(second.state().protocol).toMatchObject({ paused: true, done: 1, skipped: 1 });
    await second.call('protocol.advance');
    await takeNext(second);
    await second.call('protocol.restoreSkipped');
    await takeNext(second);
    expect(recorded(second)).toEqual(['a left', 'null empty', 'a right']);
  });

  it("gives a retake to the right volunteer after the next one's turn has come", async () => {
    const bench = await begun({ emptyTakes: 0 });
    await takeNext(bench);
    await takeNext(bench);
    expect(bench.state()).toMatchObject({ volunteer: 'b', protocol: { before: 'handover' } });
    await bench.call('capture.retake');
    await bench.clock.pass(2.2);
    expect(recorded(bench)).toEqual(['a left', 'a right']);
    expect(bench.state()).toMatchObject({ volunteer: 'b', protocol: { done: 2 } });
  });

  it('makes a step due again when its walk is undone', async () => {
    const bench = await begun();
    await takeNext(bench);
    bench.store.history.undo();
    expect(bench.state().protocol?.upcoming[0]).toEqual({ volunteer: 'a', label: 'left' });
  });

  it('does not count a rehearsal once real routers run', async () => {
    const bench = await begun({ emptyTakes: 0 });
    await takeNext(bench);
    await takeNext(bench);
    await bench.call('capture.stop');
    Object.assign(bench.source, { origin: 'captured' });
    await bench.call('protocol.advance');
    expect(bench.state()).toMatchObject({ volunteer: 'a', protocol: { done: 0 } });
    await takeNext(bench);
    await bench.call('capture.stop');
    expect(bench.state().protocol).toMatchObject({ done: 1 });
  });

  it('runs hands-free, waiting out a lost link and for the next volunteer', async () => {
    const bench = await begun({ handsFree: true, emptyTakes: 0 });
    bench.source.pullLink();
    await bench.clock.pass(15);
    bench.source.restoreLink();
    await bench.clock.pass(30);
    expect(recorded(bench)).toEqual(['a left', 'a right']);
    await bench.call('protocol.advance');
    await bench.clock.pass(7);
    expect(recorded(bench)).toHaveLength(4);
    expect(bench.store.walks.list({ status: 'flagged' })).toEqual([]);
  });

  it.each(['protocol.pause', 'capture.cancel', 'capture.stop'] as const)(
    'cues nothing by itself after %s',
    async (command) => {
      const bench = await begun({ handsFree: true });
      await bench.clock.pass(12);
      await bench.call(command);
      await bench.clock.pass(15);
      expect(recorded(bench)).toEqual(['a left']);
    },
  );

  it('skips a volunteer who did not come, and forgets one who withdraws', async () => {
    const bench = await begun({ volunteers: ['a', 'b', 'c'], emptyTakes: 0 });
    await bench.call('protocol.skip', { what: 'volunteer' });
    await openStudio(bench.path).call('erasure.apply', { volunteer: 'c' });
    expect(bench.state()).toMatchObject({ volunteer: 'b', protocol: { total: 4, skipped: 2 } });
  });

  it.each([
    [{ volunteers: ['a', 'A'] }, 'only once'],
    [{ labels: [] }, 'at least one'],
    [{ labels: ['left', 'Empty'] }, 'counted apart'],
    [{ repeats: 1e9 }, 'at most 5000'],
  ])('refuses the plan %j', async (changes, reason) => {
    await expect(captureBench().call('protocol.begin', { ...PLAN, ...changes })).rejects.toThrow(reason);
  });
});
