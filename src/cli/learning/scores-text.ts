import type { Check } from '../../contract/tasks/learning/checks.ts';
import type { Learnt } from '../../contract/tasks/learning/learn.ts';
import type { LearningRequest } from '../../contract/tasks/learning/runs.ts';
import { curveVerdict } from '../../core/evaluation/learning-curve.ts';
import type { Accuracy, Scores } from '../../core/evaluation/metrics.ts';
import {
  detailsInWords,
  intervalInWords,
  SCORES,
  scoreKindOf,
  shareInWords,
} from '../../core/evaluation/score-names.ts';
import { specInWords } from '../../core/models/setting-fields.ts';
import { counted, listed, percent } from '../../core/words.ts';
import { textTable } from '../output.ts';

const MOST_VOLUNTEER_ROWS = 20;

export const SIMULATED_MARK = 'SIMULATED: these figures come from simulated or replayed walks.';

/** Leaves out the empty ones. */
export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function learntInWords({ spec, split }: LearningRequest, learnt: Learnt): string {
  const { evaluation, walks, rooms, runId, simulated, notes, details } = learnt;
  const score = evaluation && split && SCORES[scoreKindOf(split.kind, evaluation.unseen)];
  const heading = `Run ${runId}: ${specInWords(spec)} on ${counted(walks, 'walk')} in ${listed(rooms)}`;
  return paragraphs(
    [heading, detailsInWords(details), simulated && SIMULATED_MARK, ...notes].filter(Boolean).join('\n'),
    score && `${score.name}: ${accuracyInWords(evaluation)}\n${score.meaning}`,
    evaluation && scoreTables(evaluation),
  );
}

export function accuracyInWords({ accuracy, interval, correct, tested, chance }: Accuracy): string {
  return `${percent(accuracy)} (${correct} of ${tested}; 95% interval ${intervalInWords(interval)}; chance ${percent(chance, 0)})`;
}

export function scoreTables({ labels, confusion, classes, volunteers }: Scores): string {
  return paragraphs(
    textTable([['True \\ predicted', ...labels], ...confusion.map((row, index) => [labels[index]!, ...row])]),
    textTable([
      ['Label', 'Precision', 'Recall', 'F1', 'Tested'],
      ...classes.map(({ label, precision, recall, f1, tested }) => [
        label,
        ...[precision, recall, f1].map(shareInWords),
        tested,
      ]),
    ]),
    volunteers.length > 1 && volunteerTable(volunteers),
  );
}

/** Hundreds of rows would push the headline off the screen. The JSON has them all. */
function volunteerTable(all: Scores['volunteers']): string {
  const isCut = all.length > MOST_VOLUNTEER_ROWS;
  const shown = isCut ? all.toSorted((a, b) => a.accuracy - b.accuracy).slice(0, MOST_VOLUNTEER_ROWS) : all;
  return textTable([
    [isCut ? `Lowest of ${all.length} volunteers` : 'Volunteer', 'Accuracy', 'Tested'],
    ...shown.map(({ volunteer, accuracy, tested }) => [volunteer ?? '(none)', percent(accuracy), tested]),
  ]);
}

export function checksInWords(checks: readonly Check[]): string {
  return paragraphs(...checks.map(checkInWords));
}

function checkInWords({ name, kind, score, curve, note }: Check): string {
  const title = name === 'curve' ? 'Learning curve' : SCORES[kind].name;
  if (score)
    return [`${title}: ${accuracyInWords(score)}`, SCORES[kind].meaning, note].filter(Boolean).join('\n');
  if (!curve) return `${title}: not available. ${note}`;
  const table = textTable([
    ['Walks in training', ...curve.map(({ trained }) => trained)],
    [SCORES[kind].name, ...curve.map(({ accuracy }) => percent(accuracy, 0))],
  ]);
  return [`${title}: ${curveVerdict(curve)}`, table, note].filter(Boolean).join('\n');
}
