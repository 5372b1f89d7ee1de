import { beforeAll, expect, it } from 'vitest';
import { readCapture } from '../../../src/backend/import/read-capture.ts';
import { STILL_ACTIVITY } from '../../../src/core/detection/activity.ts';
import { Detector } from '../../../src/core/detection/detector.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { backToBack, type Disguise } from '../../support/detection/back-to-back.ts';
import { detect, scoreSession, totalScore } from '../../support/detection/scoring.ts';
import { unseenVolunteers } from '../../support/detection/trained.ts';
import { realTakes } from '../../support/real-walks.ts';
import { dataFile, describeWith, referenceData } from '../../support/requirements.ts';

describeWith([referenceData], 'real walks back to back, each volunteer unseen', () => {
  const folds = [];
  beforeAll(async () => {
    for await (const fold of unseenVolunteers(await realTakes())) folds.push(fold);
  }, 600_000);

  async function scoreOf(some: typeof folds, disguise?: Disguise) {
    const scores = [];
    for (const { own, model } of some) scores.push(await scoreSession(model, backToBack(own, 200, disguise)));
    return totalScore(scores);
  }

  it('gives 80% of the 287 exactly one event, of the right direction and in time', async () => {
    const { walks, inTime, spurious } = await scoreOf(folds);
    expect(walks).toBe(287);
    expect(inTime / walks).toBeGreaterThanOrEqual(0.8);
    expect(spurious / walks).toBeLessThan(0.02);
  });

  it.each<[string, Disguise]>([
    ['no joins to see', { fadePackets: 10 }],
    ['false joins in mid-walk', { jump: 0.3 }],
    ['no usual length', { stretch: [0.7, 1.4] }],
  ])('still finds each walk once with %s', async (_, disguise) => {
    const { walks, missed, split } = await scoreOf(
      folds.filter(({ own }) => ['6', '9'].includes(own[0].volunteer)),
      disguise,
    );
    expect((missed + split) / walks).toBeLessThan(0.1);
  });

  it('is mostly unsure in a room that the model does not know', async () => {
    const other = folds.find(({ own }) => own[0].room !== folds[0].own[0].room);
    const events = await detect(folds[0].model, backToBack(other.own, 200).packets);
    expect(events.filter(({ sure }) => sure).length).toBeLessThan(other.own.length / 2);
  });

  it('gives no direction in a real still capture, and takes its spiky noise for no walk', async () => {
    const packets = (
      await Array.fromAsync(readCapture(dataFile('captures/atheros/router-clean.dat')))
    ).flat();
    // It came in four brief bursts, too sparse to judge, so its packets are spaced as our rig sends.
    const spaced = (some: typeof packets) =>
      some.map((packet, index) => ({ ...packet, tUs: index * 50_000 }));
    for (const { model } of [folds[0], folds.at(-1)]) {
      // Neighbours in a burst share noise, which slowed down looks like faint motion. Shuffled, they do not.
      expect((await detect(model, spaced(packets))).filter(({ sure }) => sure)).toEqual([]);
      const { events, readings } = await new Detector(model).push(spaced(seededRandom(1).shuffled(packets)));
      expect(events).toEqual([]);
      expect(readings.filter(({ activity }) => activity > STILL_ACTIVITY).length).toBeLessThan(
        readings.length / 10,
      );
    }
  });
});
