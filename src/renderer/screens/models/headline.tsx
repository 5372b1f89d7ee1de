import type { ReactElement } from 'react';
import type { Evaluation } from '../../../core/evaluation/evaluation.ts';
import type { VolunteerScore } from '../../../core/evaluation/metrics.ts';
import { intervalInWords, SCORES, type ScoreKind } from '../../../core/evaluation/score-names.ts';
import { percent } from '../../../core/words.ts';
import { Card, Row } from '../../ui/layout.tsx';
import { ScoreBar } from './score-bar.tsx';
import styles from './scores.module.css';

export function Headline({ kind, evaluation }: { kind: ScoreKind; evaluation: Evaluation }): ReactElement {
  const { accuracy, interval, chance, correct, tested, volunteers } = evaluation;
  return (
    <Card title={SCORES[kind].name} summary={SCORES[kind].meaning}>
      <div className={styles.headline}>
        <Row gap={14} align="end">
          <output aria-label="Accuracy">{percent(accuracy)}</output>
          <p className="muted small">
            95% interval {intervalInWords(interval)}
            <br />
            {correct} of {tested} right, chance {percent(chance, 0)}
          </p>
        </Row>
        <ScoreBar {...{ accuracy, interval, chance }} />
      </div>
      {volunteers.length > 1 && <VolunteerScores scores={volunteers} />}
    </Card>
  );
}

function VolunteerScores({ scores }: { scores: readonly VolunteerScore[] }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, so the keyboard must reach it
    <ul className={styles.volunteers} aria-label="Score of each volunteer" tabIndex={0}>
      {scores.map(({ volunteer, accuracy, correct, tested }) => (
        <li key={volunteer} title={`${correct} of ${tested} right`}>
          <p>
            <span className="muted truncated">
              {volunteer === null ? 'No volunteer' : `Volunteer ${volunteer}`}
            </span>
            <span className="number">{percent(accuracy, 0)}</span>
          </p>
          <ScoreBar accuracy={accuracy} />
        </li>
      ))}
    </ul>
  );
}
