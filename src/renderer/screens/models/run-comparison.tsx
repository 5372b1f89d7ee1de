import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import {
  getLearningRun,
  type LearningListing,
  type LearningRun,
} from '../../../contract/tasks/learning/runs.ts';
import { intervalInWords, shareInWords } from '../../../core/evaluation/score-names.ts';
import { SETTING_FIELDS, settingInWords, settingsOf } from '../../../core/models/setting-fields.ts';
import { MODEL_NAMES } from '../../../core/models/spec.ts';
import { orderedLabels } from '../../../core/walks/labels.ts';
import { call } from '../../client.ts';
import { Loaded, Notice } from '../../ui/feedback.tsx';
import { Card } from '../../ui/layout.tsx';
import styles from './models.module.css';
import { Place, RunScore } from './run-facts.tsx';
import { ScoreBar } from './score-bar.tsx';

type Line = [heading: string, cell: (run: LearningRun) => ReactNode];

export function RunComparison({ runs }: { runs: readonly LearningListing[] }): ReactElement {
  const ids = runs.map(({ id }) => id);
  const query = useQuery({
    queryKey: ['run comparison', ids],
    queryFn: () => compared(ids),
    meta: { immutable: true },
  });
  return (
    <Card title="Comparison" summary="Settings are listed where they differ.">
      <Loaded query={query}>
        {({ runs, alike }) => (
          <>
            {!alike && (
              <Notice tone="warning">
                These runs differ in walks or folds, so their scores are not like for like.
              </Notice>
            )}
            <table className={styles.comparison} aria-label="Comparison">
              <thead>
                <tr>
                  <td />
                  {runs.map(({ id, request }) => (
                    <th key={id} scope="col">
                      Run {id}: {MODEL_NAMES[request.spec.kind]}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {[...COMMON_LINES, ...settingLines(runs), ...labelLines(runs)].map(([heading, cell]) => (
                  <tr key={heading}>
                    <th scope="row">{heading}</th>
                    {runs.map((run) => (
                      <td key={run.id}>{cell(run)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </>
        )}
      </Loaded>
    </Card>
  );
}

async function compared(ids: readonly number[]): Promise<{ runs: LearningRun[]; alike: boolean }> {
  const runs = await Promise.all(ids.map((id) => getLearningRun(call, id)));
  const read = await Promise.all(ids.map((id) => call('runs.walks', { id })));
  return { runs, alike: new Set(read.map((walks) => JSON.stringify(walks))).size === 1 };
}

const COMMON_LINES: Line[] = [
  ['Accuracy', (run) => <RunScore run={run} />],
  [
    '95% interval',
    ({ summary: { score } }) =>
      score && (
        <>
          {intervalInWords(score.interval)}
          <ScoreBar {...score} />
        </>
      ),
  ],
  ['Room', ({ summary }) => <Place {...summary} />],
  ['Walks', ({ walks }) => walks],
  ['Seed', ({ seed }) => seed],
];

function settingLines(runs: readonly LearningRun[]): Line[] {
  const all = runs.map(({ request }) => settingsOf(request.spec));
  return [...new Set(all.flatMap((settings) => [...settings.keys()]))]
    .filter(
      (name) => new Set(all.filter((each) => each.has(name)).map((each) => String(each.get(name)))).size > 1,
    )
    .map((name) => [
      SETTING_FIELDS[name].label,
      ({ request: { spec } }) => (name in spec.settings ? settingInWords(settingsOf(spec).get(name)) : '–'),
    ]);
}

function labelLines(runs: readonly LearningRun[]): Line[] {
  return orderedLabels(runs.flatMap(({ result }) => result.evaluation?.labels ?? [])).map((label) => [
    `F1, ${label}`,
    ({ result }) => shareInWords(result.evaluation?.classes.find((each) => each.label === label)?.f1 ?? null),
  ]);
}
