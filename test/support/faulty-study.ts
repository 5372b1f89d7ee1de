import { oppositeOf } from '../../src/core/walks/labels.ts';
import { simulatedTakes } from './simulated-takes.ts';
import { newStudyPath } from './studio.ts';
import { writeStudy } from './write-study.ts';

/** A study in which volunteer 2's up and down are swapped, walk 1 is mislabelled and walk 37 is a copy. */
export function faultyStudy() {
  const takes = simulatedTakes();
  const faulty = takes.map((take) =>
    take.volunteer === '2' && ['up', 'down'].includes(take.label)
      ? { ...take, label: oppositeOf(take.label)! }
      : take,
  );
  faulty[0] = { ...faulty[0], label: 'right' };
  return {
    study: writeStudy(newStudyPath(), [...faulty, takes[35]]),
    trueLabels: [...takes, takes[35]].map(({ label }) => label),
  };
}
