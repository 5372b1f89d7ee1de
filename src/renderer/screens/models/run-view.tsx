import { Download, Radar, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { LearningRun } from '../../../contract/tasks/learning/runs.ts';
import { detailsInWords, scoreKindOf } from '../../../core/evaluation/score-names.ts';
import { specInWords } from '../../../core/models/setting-fields.ts';
import { counted } from '../../../core/words.ts';
import { useAnswer } from '../../queries.ts';
import { linkTo } from '../../route.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Loaded, Notice } from '../../ui/feedback.tsx';
import { Card, Columns, Row } from '../../ui/layout.tsx';
import { LearningCurve, OtherScores } from './check-cards.tsx';
import { ClassTable } from './class-table.tsx';
import { ConfusionMatrix } from './confusion-matrix.tsx';
import { Headline } from './headline.tsx';
import { exportModel } from './model-actions.ts';
import styles from './models.module.css';
import { momentInWords, Place } from './run-facts.tsx';
import { TrainingCurve } from './training-curve.tsx';
import { useTraining } from './use-training.ts';

export function RunView({ runId }: { runId: number }): ReactElement {
  const query = useAnswer('runs.get', { id: runId }, { immutable: true, keepLast: true });
  return <Loaded query={query}>{(run) => <Result run={run as LearningRun} />}</Loaded>;
}

function Result({ run }: { run: LearningRun }): ReactElement {
  const { evaluation, notes, epochs } = run.result;
  const { split } = run.request;
  return (
    <>
      <RunHeader run={run} />
      {notes.length > 0 && <Notice tone="accent">{notes.join(' ')}</Notice>}
      {!split && (
        <Notice>This model was trained without a score. Choose what to score on, and train again.</Notice>
      )}
      {evaluation && split && (
        <>
          <Columns minWidth={340}>
            <Headline kind={scoreKindOf(split.kind, evaluation.unseen)} evaluation={evaluation} />
            <OtherScores run={run} />
          </Columns>
          <Columns minWidth={340}>
            <Card title="Confusion matrix" summary="Click a cell to review its walks.">
              <ConfusionMatrix {...evaluation} />
            </Card>
            <Card
              title="By label"
              summary="Precision: how often a prediction is right. Recall: how many are found."
              flush
            >
              <ClassTable classes={evaluation.classes} />
            </Card>
          </Columns>
          <LearningCurve runId={run.id} />
        </>
      )}
      {epochs.length > 0 && <TrainingCurve epochs={epochs} />}
    </>
  );
}

function RunHeader({ run }: { run: LearningRun }): ReactElement {
  const { id, request, summary, result, walks, seed, createdAt, appVersion } = run;
  const model = useAnswer('models.list').data?.find(({ runId }) => runId === id);
  const training = useTraining();
  const facts = [`Run ${id}`, counted(walks, 'walk'), `seed ${seed}`, momentInWords(createdAt)];
  return (
    <header className={styles.runHeader}>
      <div>
        <h2>
          {specInWords(request.spec)} in <Place {...summary} />
        </h2>
        <p className="muted small" title={`Made by Walkwave ${appVersion}`}>
          {[...facts, detailsInWords(result.details), model && 'model saved'].filter(Boolean).join(' · ')}
        </p>
      </div>
      <Row>
        <Button
          size="small"
          icon={RotateCcw}
          title="Run it again on exactly the same walks and folds"
          disabled={training.progress !== null}
          onClick={() => training.rerun(run)}
        >
          Rerun
        </Button>
        {model && (
          <>
            <Button size="small" icon={Download} onClick={() => exportModel(model)}>
              Export
            </Button>
            <LinkButton size="small" icon={Radar} href={linkTo('live')}>
              Try it live
            </LinkButton>
          </>
        )}
      </Row>
    </header>
  );
}
