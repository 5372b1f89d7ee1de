import { type ReactElement, useMemo } from 'react';
import {
  CHECK_RUN_KIND,
  type Check,
  type CheckName,
  checksFor,
} from '../../../contract/tasks/learning/checks.ts';
import type { LearningListing } from '../../../contract/tasks/learning/runs.ts';
import { curveVerdict, learningCurveFigure } from '../../../core/evaluation/learning-curve.ts';
import { intervalInWords, SCORES } from '../../../core/evaluation/score-names.ts';
import { percent } from '../../../core/words.ts';
import { FigureChart } from '../../plots/figure-chart.tsx';
import { useAnswer } from '../../queries.ts';
import { ErrorNotice } from '../../ui/feedback.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { ScoreBar } from './score-bar.tsx';
import styles from './scores.module.css';
import { useChecking } from './use-training.ts';

function useChecks(runId: number): Check[] {
  const { data = [] } = useAnswer('runs.list', { parentId: runId, kinds: [CHECK_RUN_KIND] });
  return data.map(({ summary }) => summary as Check);
}

export function OtherScores({ run }: { run: LearningListing }): ReactElement {
  const checks = useChecks(run.id);
  const names = checksFor(run);
  const { progress, error, cancel, start } = useChecking(run);
  // Progress sits in the heading, so that nothing moves under the pointer when it ends.
  const action = progress ? (
    <button type="button" className={styles.link} title={progress.stage} onClick={cancel}>
      {percent(progress.fraction, 0)} done · Stop
    </button>
  ) : (
    checks.length < names.length && (
      <button type="button" className={styles.link} onClick={start}>
        Work these out
      </button>
    )
  );
  return (
    <Card title="For comparison" actions={action}>
      <ul className={styles.checks}>
        {names
          .filter((name) => name !== 'curve')
          .map((name) => (
            <OtherScore key={name} name={name} check={checks.find((check) => check.name === name)} />
          ))}
      </ul>
      <ErrorNotice error={error} />
    </Card>
  );
}

function OtherScore({
  name,
  check,
}: {
  name: Exclude<CheckName, 'curve'>;
  check: Check | undefined;
}): ReactElement {
  const { kind = name, score = null, note = null } = check ?? {};
  return (
    <li>
      <Row justify="space-between" align="baseline">
        <h3>{SCORES[kind].name}</h3>
        <span className="number">
          {score && <span className="muted small">{intervalInWords(score.interval)}&emsp;</span>}
          <strong>{score ? percent(score.accuracy) : '–'}</strong>
        </span>
      </Row>
      <ScoreBar {...(score ?? { accuracy: 0 })} />
      <p className="muted small">
        {(score || !note) && SCORES[kind].meaning} {note}
      </p>
    </li>
  );
}

export function LearningCurve({ runId }: { runId: number }): ReactElement | undefined {
  const { kind, curve, note } = useChecks(runId).find(({ name }) => name === 'curve') ?? {};
  const figure = useMemo(() => curve && learningCurveFigure(curve), [curve]);
  if (!kind || !curve || !figure) return undefined;
  return (
    <Card
      title={`Learning curve, on ${SCORES[kind].name.toLowerCase()}`}
      summary={`${curveVerdict(curve)} ${note ?? ''}`}
    >
      {curve.length > 1 && <FigureChart figure={figure} height={220} />}
    </Card>
  );
}
