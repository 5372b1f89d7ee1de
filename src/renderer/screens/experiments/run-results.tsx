import { type ReactElement, useMemo, useState } from 'react';
import type { ExperimentRun } from '../../../contract/features/experiments.ts';
import { EXPERIMENT_NAMES, type Experiment } from '../../../core/experiments/settings.ts';
import { comparedWith, runName } from '../../../core/report/compare.ts';
import { experimentSection } from '../../../core/report/experiment-sections.ts';
import { summaryOf } from '../../../core/report/report.ts';
import { Badge, Loading, Notice } from '../../ui/feedback.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { ExhibitCard } from './exhibit-card.tsx';
import styles from './experiments.module.css';

interface Props {
  run: ExperimentRun;
  /** The run to set beside it. */
  other: ExperimentRun | undefined;
  working: boolean;
}

export function RunResults({ run, other, working }: Props): ReactElement {
  const { experiments } = run.settings;
  const [chosen, setChosen] = useState<Experiment>('classifiers');
  const experiment = experiments.includes(chosen) ? chosen : experiments[0]!;
  const { introduction, limits, exhibits } = useMemo(() => {
    const section = experimentSection(run, experiment);
    return other ? comparedWith(section, experimentSection(other, experiment), runName(other)) : section;
  }, [run, other, experiment]);
  const options = experiments.map((value) => ({ value, label: EXPERIMENT_NAMES[value] }));
  return (
    <Stack>
      <Row justify="space-between">
        <Segmented
          label="Experiment"
          labelPlace="hidden"
          options={options}
          value={experiment}
          onChange={setChosen}
        />
        <Row>
          {run.simulated && <Badge tone="warning">Simulated</Badge>}
          <span className="muted small">{summaryOf(run.walks)}</span>
        </Row>
      </Row>
      <p className="muted">{[introduction, ...run.notes].join(' ')}</p>
      {limits.length > 0 && (
        <Notice tone="warning">
          {limits.map((limit) => (
            <p key={limit}>{limit}</p>
          ))}
        </Notice>
      )}
      {working && exhibits.length === 0 && <Loading>Waiting for the first results</Loading>}
      <div className={styles.exhibits} data-comparing={Boolean(other)}>
        {exhibits.map((exhibit) => (
          <ExhibitCard key={exhibit.name} exhibit={exhibit} />
        ))}
      </div>
    </Stack>
  );
}
