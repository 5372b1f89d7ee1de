import { scoresOf, walkIdsByCell } from '../evaluation/metrics.ts';
import type { ExperimentSettings } from '../experiments/settings.ts';
import type { Trial } from '../experiments/trial.ts';
import type { FigureSeries } from '../figures/figure.ts';
import { INPUTS } from '../models/paper/settings.ts';
import { MODEL_NAMES, type ModelKind } from '../models/spec.ts';
import { capitalised } from '../words.ts';
import type { Exhibit } from './exhibit.ts';
import { ACCURACY_AXIS, type Findings, scoreSeries } from './findings.ts';
import { PUBLISHED_TERMS, publishedFor } from './published.ts';

type Input = (typeof INPUTS)[number];

/** Every model with every input, and the published figures where they apply. */
export function comparisonExhibit(findings: Findings): Exhibit {
  const { models } = findings;
  const published = publishedFor(findings.cohort.walks);
  const series = INPUTS.flatMap((input, colour): FigureSeries[] => [
    scoreSeries(
      capitalised(input),
      colour,
      models.map((kind) => findings.score(trialOf(findings, kind, input))),
    ),
    {
      name: `${capitalised(input)}, published`,
      colour,
      reference: true,
      values: models.map((kind) => published[`${kind} ${input}`] ?? null),
    },
  ]).filter(({ values }) => values.some((value) => value !== null));
  return findings.exhibit('classifiers', {
    kind: 'bar',
    title: 'Classifiers and inputs',
    xLabel: 'Model',
    x: models.map((kind) => MODEL_NAMES[kind]),
    series,
    caption: series.some(({ reference }) => reference) ? PUBLISHED_TERMS : '',
  });
}

/** The confusion matrix and the scores of each class, for the paper's two leading models and for ours. */
export function classExhibits(findings: Findings, { signal }: ExperimentSettings): Exhibit[] {
  const leading = findings.models.filter((kind, index) => index === 0 || kind === 'cnn' || kind === 'motion');
  return leading.flatMap((kind): Exhibit[] => {
    const trial = trialOf(findings, kind, kind === 'motion' ? 'both' : signal.input);
    if (!trial) return [];
    const outcomes = findings.outcomes(trial);
    const { labels, confusion, classes } = scoresOf(outcomes);
    const subject = `${MODEL_NAMES[kind]}, ${findings.place}`;
    const caption = `${kind === 'motion' ? 'Over' : `With ${signal.input} as input, over`} the test walks of every seed.`;
    const measures = [
      ['Precision', 'precision'],
      ['Recall', 'recall'],
      ['F1', 'f1'],
    ] as const;
    const series = measures.map(([name, measure]) => ({
      name,
      values: classes.map((scores) => scores[measure]),
    }));
    return [
      {
        name: `confusion-${kind}-${findings.place}`,
        picture: {
          kind: 'confusion',
          title: `Confusion matrix: ${subject}`,
          labels,
          counts: confusion,
          walkIds: walkIdsByCell(outcomes, labels),
        },
        caption,
      },
      {
        name: `classes-${kind}-${findings.place}`,
        picture: {
          kind: 'bar',
          title: `Each class: ${subject}`,
          xLabel: 'Label',
          yLabel: 'Score',
          percent: true,
          x: labels,
          series,
        },
        caption,
      },
    ];
  });
}

export function epochExhibits(findings: Findings): Exhibit[] {
  const curves = INPUTS.flatMap((input, colour) => {
    const trial = trialOf(findings, 'cnn', input);
    return trial?.curve.length ? [{ name: capitalised(input), colour, values: trial.curve }] : [];
  });
  if (curves.length === 0) return [];
  const x = curves[0]!.values.map((_, index) => index + 1);
  return [
    {
      name: `cnn-epochs-${findings.place}`,
      picture: {
        kind: 'line',
        title: `CNN accuracy per epoch, ${findings.place}`,
        xLabel: 'Epoch',
        x,
        series: curves,
        ...ACCURACY_AXIS,
      },
      caption:
        'On the training walks, under the last seed. The test walks are seen only once, after the last epoch.',
      long: true,
    },
  ];
}

/** The motion model always reads both amplitude and phase. */
function trialOf({ trials }: Findings, kind: ModelKind, input: Input): Trial | undefined {
  return trials.find(
    ({ condition: { model } }) =>
      model.kind === kind && (model.kind === 'motion' ? 'both' : model.settings.input) === input,
  );
}
