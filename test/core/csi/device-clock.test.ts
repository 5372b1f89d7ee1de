import { expect, it } from 'vitest';
import { DeviceClock } from '../../../src/core/csi/device-clock.ts';

function read(counters: number[]) {
  const clock = new DeviceClock();
  return { times: counters.map((counter) => clock.elapsedUs(counter)), jumps: clock.jumps };
}

it('runs on through a wrap, whether the counter is printed signed or not', () => {
  expect(read([2 ** 32 - 30, 20, 70])).toEqual({ times: [0, 50, 100], jumps: 0 });
  expect(read([2 ** 31 - 10, -(2 ** 31) + 40])).toEqual({ times: [0, 50], jumps: 0 });
});

it('holds still over a small step back, without drifting', () => {
  expect(read([10_000, 60_000, 55_000, 110_000])).toEqual({ times: [0, 50_000, 50_000, 100_000], jumps: 0 });
});

it('bridges a restart with one ordinary step', () => {
  expect(read([9e6, 9e6 + 50, 7, 57, 2e9])).toEqual({ times: [0, 50, 100, 150, 200], jumps: 2 });
});
