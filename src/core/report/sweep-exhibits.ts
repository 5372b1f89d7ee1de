import { byName, percent } from '../words.ts';
import type { Exhibit } from './exhibit.ts';
import type { Findings } from './findings.ts';

export function aloneExhibit(findings: Findings): Exhibit {
  const codeAt = (row: number): string => findings.walks[row]!.volunteer!;
  const rows = pointsOf(findings).sort((a, b) => byName(codeAt(a), codeAt(b)));
  const missing = findings.cohort.people.size - rows.length;
  return findings.exhibit('volunteers', {
    kind: 'bar',
    title: 'Each volunteer alone',
    xLabel: 'Volunteer',
    x: rows.map(codeAt),
    series: findings.seriesByModel(rows),
    caption: missing > 0 ? 'Volunteers without two walks in each of two labels are not shown.' : '',
  });
}

export function growthExhibit(findings: Findings): Exhibit {
  const counts = pointsOf(findings);
  return findings.exhibit('growth', {
    kind: 'line',
    title: 'Number of volunteers',
    xLabel: 'Volunteers',
    x: counts,
    series: findings.seriesByModel(counts),
  });
}

export function shareExhibit(findings: Findings): Exhibit {
  const shares = pointsOf(findings);
  return findings.exhibit('share', {
    kind: 'line',
    title: 'Training share',
    xLabel: 'Trained on',
    x: shares.map((share) => percent(share, 0)),
    series: findings.seriesByModel(shares),
  });
}

function pointsOf({ trials }: Findings): number[] {
  const points = trials.map(({ condition }) => condition.at).filter((at) => typeof at === 'number');
  return [...new Set(points)].sort((a, b) => a - b);
}
