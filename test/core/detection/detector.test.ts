import * as fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { mirroredSubcarriers } from '../../../src/core/csi/layout.ts';
import type { TimedPacket } from '../../../src/core/csi/packet.ts';
import { packetsOf } from '../../../src/core/csi/series.ts';
import { type DetectionModel, loadDetectionModel } from '../../../src/core/detection/detection-model.ts';
import { Detector } from '../../../src/core/detection/detector.ts';
import { defaultSpec } from '../../../src/core/models/spec.ts';
import { simulateWalk } from '../../../src/core/simulation/simulate-walk.ts';
import { DEFAULT_LABELS } from '../../../src/core/walks/labels.ts';
import { detect, scoreEvents, scoreSession } from '../../support/detection/scoring.ts';
import { emptyRoom, simulatedSession } from '../../support/detection/simulated-session.ts';
import { trainedOn, trainerOf } from '../../support/detection/trained.ts';
import { quietJob } from '../../support/memory-source.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';

const ONE_STREAM = { tx: 1, rx: 1, subcarriers: mirroredSubcarriers(1, 26) };
const walk = (label: string, startUs = 0, durationS = 5) =>
  packetsOf(simulateWalk({ room: 'lab', volunteer: 'stranger', label, seed: 7, durationS }), startUs);
const labelsOf = (events: { label: string }[]) => events.map(({ label }) => label);

let model: DetectionModel;
beforeAll(async () => {
  model = await trainedOn(simulatedTakes());
});

describe('in simulation', () => {
  it('finds 95% of walks with pauses and random starts, within 1 s of their end', async () => {
    const score = await scoreSession(model, simulatedSession(60, { loss: 0.02 }));
    expect(score.inTime / score.walks).toBeGreaterThanOrEqual(0.95);
    expect(score.spurious).toBe(0);
  });

  it('finds nothing in 10 minutes of empty room, though it was never shown one', async () => {
    expect(await detect(model, emptyRoom(600, { loss: 0.02 }))).toEqual([]);
  });

  it.each([{ loss: 0.3 }, { rateHz: 10 }, { rateHz: 300 }])('copes with %o', async (radio) => {
    expect(await scoreSession(model, simulatedSession(4, radio))).toMatchObject({ right: 4, spurious: 0 });
    expect(await detect(model, emptyRoom(20, radio))).toEqual([]);
  });

  it.each([
    { tx: 1, rx: 2, subcarriers: mirroredSubcarriers(1, 57) },
    { tx: 1, rx: 3, subcarriers: mirroredSubcarriers(1, 15) },
  ])('works on $tx × $rx antennas', async (layout) => {
    const own = await trainedOn(simulatedTakes({ layout, labels: DEFAULT_LABELS }));
    const score = await scoreSession(own, simulatedSession(10, { layout }));
    expect(score).toMatchObject({ missed: 0, spurious: 0 });
    expect(score.right).toBeGreaterThanOrEqual(8);
    expect(await detect(own, emptyRoom(60, { layout }))).toEqual([]);
  });

  it('works after a calibration of one walk a direction', async () => {
    const calibrated = await trainedOn(simulatedTakes({ volunteers: ['1'], repeats: 1 }));
    expect((await scoreSession(calibrated, simulatedSession(10))).right).toBeGreaterThanOrEqual(9);
  });

  it('gives a slow walk one event, and two quick ones in the same time two', async () => {
    expect(labelsOf(await detect(model, walk('left', 0, 8)))).toEqual(['left']);
    expect(labelsOf(await detect(model, [...walk('left', 0, 4), ...walk('left', 4e6, 4)]))).toEqual([
      'left',
      'left',
    ]);
  });
});

describe('the stream', () => {
  it('gives the same events however it is batched, each before any later packet is seen', async () => {
    const { packets } = simulatedSession(3);
    const whole = await detect(model, packets);
    expect(whole).toHaveLength(3);
    const inBatches = async (sizes: number[]) => {
      const [detector, events] = [new Detector(model), [] as typeof whole];
      for (let [at, turn] = [0, 0]; at < packets.length; turn++) {
        const batch = packets.slice(at, at + sizes[turn % sizes.length]);
        at += batch.length;
        events.push(...(await detector.push(batch)).events);
        expect(events).toEqual(whole.filter(({ toldUs }) => toldUs <= batch.at(-1)!.tUs));
      }
    };
    await fc.assert(
      fc.asyncProperty(fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 }), inBatches),
      { numRuns: 4 },
    );
  });

  it('joins nothing across a gap', async () => {
    const events = await detect(model, [...walk('up'), ...walk('down', 3600e6)]);
    const truth = [
      { label: 'up', startUs: 0, endUs: 5e6 },
      { label: 'down', startUs: 3600e6, endUs: 3605e6 },
    ];
    expect(scoreEvents(events, truth)).toMatchObject({ right: 2, spurious: 0 });
    expect(events[1].startUs).toBeGreaterThanOrEqual(3600e6);
  });

  it('passes over packets of another layout', async () => {
    const odd = emptyRoom(5, { layout: ONE_STREAM });
    const mixed = walk('right').flatMap((packet, index) => [packet, odd[index]]);
    expect(await detect(model, mixed)).toEqual(await detect(model, walk('right')));
  });

  it('finds nothing in a radio that repeats one packet or reports zeros', async () => {
    const still = emptyRoom(10);
    for (const iq of [still[0].iq, new Int16Array(still[0].iq.length)]) {
      const { events, readings } = await new Detector(model).push(still.map((packet) => ({ ...packet, iq })));
      expect(events).toEqual([]);
      expect(new Set(readings.map(({ activity }) => activity))).toEqual(new Set([0]));
    }
  });
});

describe('what cannot be detected', () => {
  it.each<[string, TimedPacket[], RegExp]>([
    ['another radio', emptyRoom(6, { layout: ONE_STREAM }), /shape 2x2x56.*these are 1x1x52/],
    ['too slow a rate', emptyRoom(20, { rateHz: 2 }), /at 7 a second or more/],
  ])('names %s as the obstacle, until good packets come', async (_, packets, cause) => {
    const detector = new Detector(model);
    await detector.push(packets);
    expect(detector.obstacle?.message).toMatch(cause);
    expect(() => detector.requireJudged()).toThrow(cause);
    await detector.push(walk('left', 30e6));
    expect(detector.obstacle).toBeNull();
    expect(() => detector.requireJudged()).not.toThrow();
  });

  it('refuses the paper’s classifiers, and a model of nothing like single walks', async () => {
    const file = await (await trainerOf(simulatedTakes({ volunteers: ['1'], repeats: 1, durationS: 1 })))();
    await expect(loadDetectionModel(file, quietJob())).rejects.toThrow(/no walk of 1.2 to 30 s/);
    await expect(loadDetectionModel({ ...file, spec: defaultSpec('svm') }, quietJob())).rejects.toThrow(
      /SVM.*no cue/,
    );
  });
});
