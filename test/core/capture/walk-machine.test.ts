import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  IDLE,
  nextWalkState,
  type WalkEvent,
  type WalkState,
} from '../../../src/core/capture/walk-machine.ts';

const cue = fc.record({
  label: fc.string(),
  countdownS: fc.nat(3),
  durationS: fc.integer({ min: 1, max: 5 }),
});
const moment = fc.record({
  type: fc.constantFrom('cue', 'tick', 'tick', 'tick', 'tick', 'tick', 'cancel', 'saved'),
  waitUs: fc.nat(3e6),
  lagUs: fc.nat(2e6),
  cue,
});

/** Each change of state in a random session. */
const sessions = fc.array(moment, { maxLength: 150, size: 'max' }).map((moments) => {
  let [state, nowUs]: [WalkState, number] = [IDLE, 0];
  const changes = [];
  for (const { waitUs, lagUs, ...rest } of moments) {
    nowUs += waitUs;
    const event = { ...rest, nowUs, settledUs: nowUs - lagUs };
    const after = nextWalkState(state, event as WalkEvent);
    if (after !== state) changes.push({ before: state, event, after });
    state = after;
  }
  return { changes, state, nowUs };
});

describe('the walk state machine', () => {
  it('makes only the allowed changes, and all of them', async () => {
    const seen = new Set<string>();
    await fc.assert(
      fc.property(sessions, ({ changes }) => {
        for (const { before, event, after } of changes)
          seen.add(`${before.phase} ${event.type} ${after.phase}`);
      }),
    );
    expect([...seen].sort()).toEqual([
      'countdown cancel idle',
      'countdown tick walking',
      'idle cue countdown',
      'saving saved idle',
      'settling tick saving',
      'walking cancel idle',
      'walking tick settling',
    ]);
  });

  it('saves walks of the label and length cued, after the countdown, once committed, and never overlapping', async () => {
    await fc.assert(
      fc.property(sessions, ({ changes }) => {
        let cued = changes[0]?.event;
        let lastEndUs = 0;
        for (const { event, after } of changes) {
          if (after.phase === 'countdown') cued = event;
          if (after.phase !== 'saving') continue;
          expect(after.cue).toBe(cued.cue);
          expect(after.endUs - after.startUs).toBe(cued.cue.durationS * 1e6);
          expect(after.startUs).toBeGreaterThanOrEqual(
            Math.max(lastEndUs, cued.nowUs + cued.cue.countdownS * 1e6),
          );
          expect(event.settledUs).toBeGreaterThanOrEqual(after.endUs);
          lastEndUs = after.endUs;
        }
      }),
    );
  });

  it('comes to rest from any state as time passes', async () => {
    await fc.assert(
      fc.property(sessions, ({ state, nowUs }) => {
        const ticks = [1, 2, 3].map((n) => ({
          type: 'tick' as const,
          nowUs: nowUs + n * 1e7,
          settledUs: nowUs + n * 1e7,
        }));
        expect([...ticks, { type: 'saved' as const }].reduce<WalkState>(nextWalkState, state)).toEqual(IDLE);
      }),
    );
  });
});
