import { describe, expect, it } from 'vitest';
import { mirroredSubcarriers, valuesPerPacket } from '../../../src/core/csi/layout.ts';
import { type PacketSeries, sliceSeries } from '../../../src/core/csi/series.ts';
import { isMoving } from '../../../src/core/features/motion-level.ts';
import { mean, range } from '../../../src/core/math/statistics.ts';
import { simulateSession } from '../../../src/core/simulation/simulate-session.ts';
import { simulateWalk } from '../../../src/core/simulation/simulate-walk.ts';
import { DIRECTIONS } from '../../../src/core/walks/labels.ts';

const plan = { room: 'lab', volunteer: '1', label: 'left', seed: 1 };
const amplitudes = ({ iq }: PacketSeries) =>
  range(iq.length / 2).map((at) => Math.hypot(iq[2 * at], iq[2 * at + 1]));

describe('a simulated walk', () => {
  it('repeats exactly, and changes with room, volunteer, label and seed', () => {
    const { iq } = simulateWalk(plan);
    expect(simulateWalk(plan).iq).toEqual(iq);
    for (const change of [{ room: 'hall' }, { volunteer: '2' }, { label: 'right' }, { seed: 2 }]) {
      expect(simulateWalk({ ...plan, ...change }).iq.slice(0, 50)).not.toEqual(iq.slice(0, 50));
    }
  });

  it('holds 10-bit values at the scale of real walks', () => {
    const series = simulateWalk(plan);
    expect(series.iq.every((value) => value >= -512 && value <= 511)).toBe(true);
    expect(mean(amplitudes(series))).toBeGreaterThan(100);
    expect(mean(amplitudes(series))).toBeLessThan(160);
  });

  it('takes any layout, rate, length and loss', () => {
    const layout = { tx: 1, rx: 3, subcarriers: mirroredSubcarriers(2, 58) };
    const { tUs, iq } = simulateWalk({ ...plan, layout, rateHz: 500, durationS: 2, loss: 0.2 });
    expect(tUs.length / 1000).toBeCloseTo(0.8, 1);
    expect(tUs.every((timeUs) => timeUs % 2000 === 0 && timeUs < 2e6)).toBe(true);
    expect(iq).toHaveLength(tUs.length * valuesPerPacket(layout));
  });

  it.each(['lab', 'hall', 'meeting room', 'Кабинет 3'])('shows motion in %s, unless it is empty', (room) => {
    for (const label of [...DIRECTIONS, 'diagonal', 'empty']) {
      expect(isMoving(simulateWalk({ ...plan, room, label })), label).toBe(label !== 'empty');
    }
  });
});

it('keeps a simulated session still between its walks', () => {
  const walks = [
    { label: 'up', startS: 5 },
    { label: 'right', startS: 15 },
  ];
  const session = simulateSession({ room: 'lab', seed: 1, durationS: 25, walks });
  const moving = range(5).map((part) => isMoving(sliceSeries(session, part * 5e6, (part + 1) * 5e6)));
  expect(moving).toEqual([false, true, false, true, false]);
});
