import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PAPER_LAYOUT } from '../../../src/core/csi/layout.ts';
import { hampel } from '../../../src/core/dsp/hampel.ts';
import { calibratePhase } from '../../../src/core/dsp/phase-calibration.ts';
import { decompose, denoise } from '../../../src/core/dsp/wavelet-transform.ts';
import { WAVELETS } from '../../../src/core/dsp/wavelets.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { median, range, standardDeviation } from '../../../src/core/math/statistics.ts';
import { dataFile, describeWith, referenceData } from '../../support/requirements.ts';

function expectClose(actual, expected, tolerance = 1e-6) {
  expect(actual).toHaveLength(expected.length);
  expect(Math.max(...Array.from(actual, (value, at) => Math.abs(value - expected[at])))).toBeLessThan(
    tolerance,
  );
}

describeWith([referenceData], 'the signal steps beside NumPy and PyWavelets', () => {
  const expected = JSON.parse(readFileSync(dataFile('dsp.expected.json'), 'utf8'));
  const amplitude = Float64Array.from(expected.amplitude);

  it('filters outliers alike', () => {
    expectClose(
      hampel(amplitude, expected.hampel.halfWindow, expected.hampel.sigmas),
      expected.hampel.output,
    );
  });

  it('calibrates phase alike', () => {
    expectClose(calibratePhase(expected.phase.raw, expected.phase.subcarriers), expected.phase.calibrated);
  });

  it.each(WAVELETS)('decomposes and rebuilds alike with %s', (wavelet) => {
    const { level, coefficients, approximationOnly } = expected.dwt[wavelet];
    const { approximation, details } = decompose(amplitude, wavelet, level);
    for (const [at, band] of [approximation, ...details.toReversed()].entries())
      expectClose(band, coefficients[at]);
    expectClose(denoise(amplitude, wavelet, level, 'zero'), approximationOnly);
  });
});

describe('the Hampel filter', () => {
  it('equals its definition for any length and window, ties included', async () => {
    const series = fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1, maxLength: 30 });
    await fc.assert(
      fc.property(series, fc.nat(9), fc.nat(3), (values, half, sigmas) => {
        const expected = values.map((value, at) => {
          const window = values.slice(Math.max(0, at - half), at + half + 1);
          const centre = median(window);
          const spread = median(window.map((other) => Math.abs(other - centre)));
          return Math.abs(value - centre) > sigmas * 1.4826 * spread ? centre : value;
        });
        expect([...hampel(Float64Array.from(values), half, sigmas)]).toEqual(expected);
      }),
    );
  });
});

describe('phase calibration', () => {
  it('removes any timing and carrier offset, however the phase wraps', async () => {
    const { subcarriers } = PAPER_LAYOUT;
    const channel = subcarriers.map((subcarrier) => Math.sin(subcarrier / 7));
    const offset = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
    await fc.assert(
      fc.property(offset(1), offset(10), (slope, carrier) => {
        const turned = channel.map((phase, tone) => phase + slope * subcarriers[tone] + carrier);
        const wrapped = turned.map((phase) => Math.atan2(Math.sin(phase), Math.cos(phase)));
        expectClose(calibratePhase(wrapped, subcarriers), calibratePhase(channel, subcarriers));
      }),
    );
  });

  it('gives zero for a single tone', () => {
    expect([...calibratePhase([1.2], [5])]).toEqual([0]);
  });
});

describe('wavelet denoising', () => {
  it('keeps a constant of any length, even one shorter than the filter', async () => {
    const [wavelet, rule] = [fc.constantFrom(...WAVELETS), fc.constantFrom('zero', 'soft')];
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 40 }), wavelet, fc.nat(8), rule, (length, ...settings) => {
        const constant = new Float64Array(length).fill(7);
        expectClose(denoise(constant, ...settings), constant);
      }),
    );
  });

  it.each(WAVELETS)('gives a noiseless spike back whole under the soft threshold with %s', (wavelet) => {
    const spike = Float64Array.from(range(101), (at) => (at === 50 ? 90 : 0));
    expectClose(denoise(spike, wavelet, 3, 'soft'), spike);
  });

  it('keeps a spike that zeroing smears, and still takes out noise', () => {
    const random = seededRandom(1);
    const noisy = Float64Array.from(range(200), (at) => (at === 150 ? 90 : 0) + random.normal());
    const soft = denoise(noisy, 'db4', 2, 'soft');
    expect(soft[150]).toBeGreaterThan(80);
    expect(denoise(noisy, 'db4', 2, 'zero')[150]).toBeLessThan(40);
    expect(standardDeviation(soft.subarray(0, 120))).toBeLessThan(0.65);
  });
});
