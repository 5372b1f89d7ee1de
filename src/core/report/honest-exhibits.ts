import { groupingOf, volunteersOf } from '../evaluation/groups.ts';
import { accuracyOf, scoresOf } from '../evaluation/metrics.ts';
import { SCORES } from '../evaluation/score-names.ts';
import { HONEST_CHECKS } from '../experiments/trial.ts';
import type { Figure } from '../figures/figure.ts';
import { percent } from '../words.ts';
import type { Exhibit } from './exhibit.ts';
import { ACCURACY_AXIS, type Findings, modelSeries } from './findings.ts';

/** The score that matters most, for every room that has it. */
export function headlineExhibits(everyRoom: readonly Findings[]): Exhibit[] {
  const rooms = everyRoom.filter(({ cohort, trials }) => cohort.people.size > 1 && trials.length > 0);
  const models = new Set(rooms.flatMap((findings) => findings.models));
  const series = [...models].map((kind) =>
    modelSeries(
      kind,
      rooms.map((findings) => findings.score(findings.find(kind, 'unseen'))),
    ),
  );
  const { name, meaning } = SCORES.volunteer;
  const picture: Figure = {
    kind: 'bar',
    title: name,
    xLabel: 'Room',
    x: rooms.map(({ place }) => place),
    series,
    ...ACCURACY_AXIS,
  };
  return rooms.length > 0 ? [{ name: 'headline', picture, caption: `${meaning} With 95% intervals.` }] : [];
}

export function honestExhibits(findings: Findings): Exhibit[] {
  const { cohort, trials } = findings;
  const { by } = groupingOf(cohort.walks);
  const checks = HONEST_CHECKS.filter((check) => trials.some(({ condition }) => condition.at === check));
  const scores = checks.map((check) => SCORES[check === 'unseen' ? by : check]);
  const { chance } = accuracyOf(findings.outcomes(trials[0]!));
  const overview: Exhibit = findings.exhibit('honest', {
    kind: 'bar',
    title: 'Honest scores',
    xLabel: 'Test',
    x: scores.map(({ name }) => name),
    series: findings.seriesByModel(checks),
    caption: [
      `Chance is ${percent(chance)}.`,
      ...scores.map(({ name, meaning }) => `${name}. ${meaning}`),
    ].join('\n'),
  });
  return by === 'volunteer' && checks.includes('unseen') ? [overview, strangerExhibit(findings)] : [overview];
}

function strangerExhibit(findings: Findings): Exhibit {
  const volunteers = volunteersOf(findings.cohort.walks);
  const series = findings.models.flatMap((kind) => {
    const trial = findings.find(kind, 'unseen');
    if (!trial) return [];
    const own = new Map(
      scoresOf(findings.outcomes(trial)).volunteers.map((score) => [score.volunteer, score.accuracy]),
    );
    return modelSeries(
      kind,
      volunteers.map((volunteer) => ({ value: own.get(volunteer)!, spread: null })),
    );
  });
  return findings.exhibit('unseen', {
    kind: 'bar',
    title: 'Each volunteer unseen',
    xLabel: 'Volunteer',
    x: volunteers,
    series,
    caption: 'Each is tested by a model trained on other people only.',
  });
}
