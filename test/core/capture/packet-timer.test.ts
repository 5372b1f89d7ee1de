import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PacketTimer } from '../../../src/core/capture/packet-timer.ts';
import { PAPER_LAYOUT } from '../../../src/core/csi/layout.ts';
import { seededRandom } from '../../../src/core/math/random.ts';

const INTERVAL_US = 50_000;
const packet = (deviceUs: number | null) => ({
  layout: PAPER_LAYOUT,
  iq: new Int16Array(),
  deviceUs,
  sequence: null,
  rssiDbm: null,
});

/** Sends packets on the beat, in late bursts, and answers with how far each one's time is from the truth. */
function errorsUs(count: number, radioClock: (trueUs: number) => number) {
  const random = seededRandom(1);
  const timer = new PacketTimer(INTERVAL_US);
  const errors: number[] = [];
  while (errors.length < count) {
    const burst = Array.from(
      { length: 1 + random.below(4) },
      (_, index) => (errors.length + index) * INTERVAL_US,
    );
    const packets = burst.map((trueUs) => packet(Math.round(radioClock(trueUs)) >>> 0));
    const timed = timer.stamp(packets, burst.at(-1)! + 1000 + random.below(20_000));
    errors.push(...timed.map(({ tUs }, index) => tUs - burst[index]));
  }
  return errors;
}

const worst = (values: number[]) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
const changes = (values: number[]) => values.slice(1).map((value, index) => value - values[index]);

describe('PacketTimer', () => {
  it('keeps the spacing of the radio through bursts and a wrap', () => {
    const errors = errorsUs(2000, (trueUs) => 2 ** 32 - 50e6 + trueUs).slice(200);
    expect(worst(errors)).toBeLessThan(5000);
    expect(worst(changes(errors))).toBeLessThan(2000);
  });

  it.each([-200e-6, 200e-6])('stays with the host for 8 hours of a drift of %d', (drift) => {
    expect(worst(errorsUs(576_000, (trueUs) => trueUs * (1 + drift)).slice(200))).toBeLessThan(8000);
  });

  it('does not add up small steps back', () => {
    const errors = errorsUs(20_000, (trueUs) => trueUs - 7000 * Math.floor(trueUs / 30e6));
    expect(worst(errors.slice(200))).toBeLessThan(15_000);
  });

  it.each([-3e9, -1e9, -2e6, -300_000, 300_000, 2e6, 1e9])('rides out a jump of %d µs', (jumpUs) => {
    const errors = errorsUs(2000, (trueUs) => trueUs + (trueUs > 50e6 ? jumpUs : 0));
    expect(worst(errors)).toBeLessThan(350_000);
    expect(worst(errors.slice(1200))).toBeLessThan(8000);
  });

  it('catches up when the radio lost time during a silence', () => {
    const timer = new PacketTimer(INTERVAL_US);
    timer.stamp([packet(0)], 0);
    const lags = Array.from({ length: 200 }, (_, index) => {
      const arrivalUs = 60e6 + index * INTERVAL_US;
      return arrivalUs - timer.stamp([packet(20e6 + index * INTERVAL_US)], arrivalUs)[0].tUs;
    });
    expect(worst(lags.slice(100))).toBe(0);
  });

  it('spreads packets that have no clock back from their arrival', () => {
    const timed = new PacketTimer(INTERVAL_US).stamp([packet(null), packet(null), packet(null)], 1e6);
    expect(timed.map(({ tUs }) => tUs)).toEqual([900_000, 950_000, 1_000_000]);
  });

  it('goes by arrival where every timestamp is the same', () => {
    expect(worst(errorsUs(400, () => 7))).toBeLessThan(25_000);
  });

  it('gives whole times that never decrease and are never in the future, whatever the radio says', async () => {
    const deviceUs = fc.option(fc.oneof(fc.nat(2 ** 32 - 1), fc.nat(600_000)));
    const bursts = fc.array(fc.tuple(fc.nat(2e6), fc.array(deviceUs, { minLength: 1 })), {
      maxLength: 80,
      size: 'max',
    });
    await fc.assert(
      fc.property(bursts, (script) => {
        const timer = new PacketTimer(INTERVAL_US);
        let [arrivalUs, lastUs] = [0, -Infinity];
        return script.every(([waitUs, clocks]) => {
          arrivalUs += waitUs;
          const timed = timer.stamp(clocks.map(packet), arrivalUs);
          return (
            timed.length === clocks.length &&
            timed.every(({ tUs }) => {
              const inOrder = tUs >= lastUs;
              lastUs = tUs;
              return inOrder && Number.isInteger(tUs) && tUs <= arrivalUs;
            })
          );
        });
      }),
    );
  });
});
