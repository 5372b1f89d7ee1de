import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { needsMove, planSteps, stepCount } from '../../../src/core/capture/protocol-plan.ts';
import { DIRECTIONS } from '../../../src/core/walks/labels.ts';

describe('planSteps', () => {
  it('goes there and back, changes path once, and lets the paths take turns at being first', () => {
    const steps = planSteps({ volunteers: ['a', 'b'], labels: DIRECTIONS, repeats: 2, emptyTakes: 0 });
    expect(steps.map(({ label }) => label[0]).join('')).toBe('lrlrudud' + 'ududlrlr');
    expect(steps.flatMap((step, index) => (needsMove(steps[index - 1], step) ? [index] : []))).toEqual([
      0, 4, 8, 12,
    ]);
  });

  it('spreads empty takes through the day, never in the middle of a round trip', () => {
    const steps = planSteps({ volunteers: ['a', 'b', 'c'], labels: DIRECTIONS, repeats: 5, emptyTakes: 6 });
    const places = steps.flatMap(({ label }, index) => (label === 'empty' ? [index] : []));
    expect(places).toEqual([6, 17, 28, 39, 50, 61]);
  });

  it('has every walk of any plan, with each volunteer in one block', async () => {
    const plans = fc.record({
      volunteers: fc.subarray(['a', 'b', 'c'], { minLength: 1 }),
      labels: fc.shuffledSubarray([...DIRECTIONS, 'diagonal', 'circle'], { minLength: 1 }),
      repeats: fc.integer({ min: 1, max: 4 }),
      emptyTakes: fc.nat(30),
    });
    await fc.assert(
      fc.property(plans, (plan) => {
        const steps = planSteps(plan);
        expect(steps).toHaveLength(stepCount(plan));
        for (const volunteer of plan.volunteers) {
          for (const label of plan.labels) {
            expect(steps.filter((step) => step.volunteer === volunteer && step.label === label)).toHaveLength(
              plan.repeats,
            );
          }
        }
        expect(steps).toEqual(steps.toSorted((a, b) => a.volunteer.localeCompare(b.volunteer)));
      }),
    );
  });
});
