import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAnswer } from '../../queries.ts';
import { EmptyState, ErrorNotice, Loaded, ProgressBar } from '../../ui/feedback.tsx';
import { Card, Screen, Stack } from '../../ui/layout.tsx';
import { NoWalks } from '../export/walk-scope.tsx';
import { KeptRuns } from './kept-runs.tsx';
import { PlanCard } from './plan-card.tsx';
import { useExperiments } from './use-experiments.ts';

export function ExperimentsScreen(): ReactElement {
  const tally = useAnswer('walks.tally');
  return (
    <Screen title="Experiments" summary="Everything in the paper, on this study’s walks">
      <Loaded query={tally}>
        {(rows) => (rows.length ? <Bench /> : <NoWalks purpose="experiment on" />)}
      </Loaded>
    </Screen>
  );
}

function Bench(): ReactElement {
  const experiments = useExperiments();
  const runs = useAnswer('experiments.list');
  const { progress } = experiments;
  return (
    <Stack gap={16}>
      {progress && (
        <Card>
          <ProgressBar progress={progress} onCancel={experiments.cancel} />
        </Card>
      )}
      <PlanCard hidden={progress !== null} onStart={experiments.start} />
      <ErrorNotice error={experiments.error} />
      <Loaded query={runs}>
        {(kept) =>
          kept.length > 0 ? (
            <KeptRuns runs={kept} experiments={experiments} />
          ) : (
            <EmptyState icon={FlaskConical} title="No experiments yet">
              One click compares every classifier and input in each room, tries each volunteer alone, more
              volunteers and more training walks, and adds the honest scores. Results are kept as they come,
              so you can stop and go on later.
            </EmptyState>
          )
        }
      </Loaded>
    </Stack>
  );
}
