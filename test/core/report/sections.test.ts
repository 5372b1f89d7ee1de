import { describe, expect, it } from 'vitest';
import { runTrials } from '../../../src/core/experiments/run-trials.ts';
import { experimentSettings } from '../../../src/core/experiments/settings.ts';
import { defaultSpec } from '../../../src/core/models/spec.ts';
import { comparedWith } from '../../../src/core/report/compare.ts';
import { experimentSection } from '../../../src/core/report/experiment-sections.ts';
import { buildReport } from '../../../src/core/report/report.ts';
import { readingTable, valueTable } from '../../../src/core/report/tables.ts';
import { bareWalks } from '../../support/bare-walks.ts';
import { memorySource, quietJob } from '../../support/memory-source.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';

describe('scores', () => {
  /** The SVM tested on a left and a right walk under two seeds. */
  function sectionOf(
    walk,
    predictions = [
      [0, 1],
      [0, 0],
    ],
  ) {
    const walks = bareWalks(['left', 'right', 'left', 'right'].map((label) => ({ label, ...walk })));
    const condition = {
      experiment: 'classifiers',
      at: null,
      room: 0,
      model: defaultSpec('svm'),
      seeds: [1, 2],
    };
    const tests = predictions.map((predicted) => ({ rows: [0, 1], predicted }));
    const trials = [{ condition, tests, curve: [], details: {}, obstacle: null }];
    return experimentSection(
      { walks, trials, settings: experimentSettings.parse({}), simulated: false, notes: [] },
      'classifiers',
    );
  }

  it('are the mean and deviation over seeds, with the confusion of all seeds together', () => {
    const [comparison, confusion, classes] = sectionOf({}).exhibits;
    expect(valueTable(comparison)).toEqual({
      header: ['Model', 'Amplitude', 'Amplitude, low', 'Amplitude, high'],
      rows: [['SVM', 0.75, 0.5, 1]],
    });
    expect(readingTable(comparison).rows).toEqual([[['SVM'], ['75.0%', '50.0–100.0']]]);
    expect(valueTable(confusion).rows).toEqual([
      ['left', 2, 0],
      ['right', 1, 1],
    ]);
    expect(valueTable(classes).rows[1]).toEqual(['right', 1, 0.5, 2 / 3]);
  });

  it("stand beside the published ones only for the paper's own rooms", () => {
    const published = (walk) =>
      sectionOf(walk).exhibits[0].picture.series.find(({ name }) => name === 'Amplitude, published')?.values;
    expect(published({ room: 'Classroom', origin: 'imported' })).toEqual([0.929]);
    expect(published({ room: 'classroom', origin: 'simulated' })).toBeUndefined();
    expect(published({ room: 'lab', origin: 'imported' })).toBeUndefined();
  });

  it("can stand beside another run's", () => {
    const [comparison] = comparedWith(sectionOf({}), sectionOf({}, [[1, 0]]), 'run 7').exhibits;
    expect(comparison.picture.series).toMatchObject([
      { name: 'Amplitude', values: [0.75] },
      { name: 'Amplitude, run 7', values: [0], reference: true },
    ]);
  });
});

describe('a thin study', () => {
  const short = { durationS: 1, labels: ['left', 'right'] };

  async function reportOn(takes, job = quietJob()) {
    const source = memorySource(takes);
    const results = {
      walks: source.walks,
      trials: [],
      settings: experimentSettings.parse({ repeats: 2 }),
      simulated: true,
      notes: [],
    };
    results.trials = (await Array.fromAsync(runTrials(results, source, job))).flat();
    const { sections, omissions } = await buildReport(results, source);
    const exhibits = sections.flatMap((section) => section.exhibits);
    const numbers = exhibits
      .flatMap((exhibit) => valueTable(exhibit).rows.flat())
      .filter((cell) => typeof cell === 'number');
    expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
    expect(JSON.stringify([sections, omissions, exhibits.map(readingTable)])).not.toMatch(
      /NaN|undefined|Unfinished/,
    );
    return {
      limits: sections.flatMap((section) => section.limits).join('\n'),
      names: exhibits.map(({ name }) => name),
    };
  }

  it('with one volunteer says what its scores are worth', async () => {
    const { limits, names } = await reportOn(simulatedTakes({ ...short, volunteers: ['1'] }));
    expect(limits).toContain('Expect less on someone new');
    expect(limits).toContain('needs at least two volunteers');
    expect(names).toEqual(
      expect.arrayContaining(['classifiers-lab', 'honest-lab', 'volunteers-lab', 'share-lab']),
    );
  });

  it('with a class of one walk, and a room of one class, names both', async () => {
    const { limits, names } = await reportOn([
      ...simulatedTakes({ ...short, volunteers: ['1', '2'], repeats: 2 }),
      ...simulatedTakes({ ...short, volunteers: ['3'], labels: ['up'], repeats: 1 }),
      ...simulatedTakes({ ...short, volunteers: ['1'], labels: ['left'], rooms: ['attic'] }),
    ]);
    expect(limits).toContain('only one walk labelled “up”');
    expect(limits).toMatch(/Attic.*too few walks/);
    expect(names.filter((name) => name.includes('attic'))).toEqual([]);
  });

  it('with no volunteers says so', async () => {
    const takes = simulatedTakes({ ...short, volunteers: ['1'] }).map((take) => ({
      ...take,
      volunteer: null,
    }));
    expect((await reportOn(takes)).limits).toContain('No walk names a volunteer');
  });

  it('says which models did not fit in memory', async () => {
    const { limits } = await reportOn(simulatedTakes(short), { ...quietJob(), memoryBudgetBytes: 1000 });
    expect(limits).toMatch(/SVM could not be run.*MB/);
  });
});
