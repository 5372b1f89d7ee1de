import { byName, percent } from '../words.ts';
import type { Exhibit } from './exhibit.ts';
import { ACCURACY_AXIS, type Findings } from './findings.ts';

export function aloneExhibit(findings: Findings): Exhibit {
  const codeAt = (row: number): string => findings.walks[row]!.volunteer!;
  const rows = pointsOf(findings).sort((a, b) => byName(codeAt(a), codeAt(b)));
  const missing = findings.cohort.people.size - rows.length;
  return {
    name: `volunteers-${findings.place}`,
    picture: {
      kind: 'bar',
      title: `Each volunteer alone, ${findings.place}`,
      xLabel: 'Volunteer',
      x: rows.map(codeAt),
      series: findings.seriesByModel(rows),
      ...ACCURACY_AXIS,
    },
    caption: missing > 0 ? 'Volunteers without two walks in each of two labels are not shown.' : '',
  };
}

export function growthExhibit(findings: Findings): Exhibit {
  const counts = pointsOf(findings);
  return {
    name: `growth-${findings.place}`,
    picture: {
      kind: 'line',
      title: `Number of volunteers, ${findings.place}`,
      xLabel: 'Volunteers',
      x: counts,
      series: findings.seriesByModel(counts),
      ...ACCURACY_AXIS,
    },
    caption: '',
  };
}

export function shareExhibit(findings: Findings): Exhibit {
  const shares = pointsOf(findings);
  return {
    name: `share-${findings.place}`,
    picture: {
      kind: 'line',
      title: `Training share, ${findings.place}`,
      xLabel: 'Trained on',
      x: shares.map((share) => percent(share, 0)),
      series: findings.seriesByModel(shares),
      ...ACCURACY_AXIS,
    },
    caption: '',
  };
}

function pointsOf({ trials }: Findings): number[] {
  const points = trials.map(({ condition }) => condition.at).filter((at) => typeof at === 'number');
  return [...new Set(points)].sort((a, b) => a - b);
}
