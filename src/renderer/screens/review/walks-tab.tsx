import { CircleDot, Download, ListChecks, SearchX } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { WalkFilter } from '../../../contract/features/walks.ts';
import { counted } from '../../../core/words.ts';
import { useAnswer } from '../../queries.ts';
import { linkTo } from '../../route.ts';
import { LinkButton } from '../../ui/button.tsx';
import { EmptyState, Loaded, Loading } from '../../ui/feedback.tsx';
import { Keys } from '../../ui/keys.tsx';
import { Card } from '../../ui/layout.tsx';
import styles from './review.module.css';
import { useSelection } from './use-selection.ts';
import { useWalksNear } from './use-walks-near.ts';
import { WalkDetail } from './walk-detail.tsx';
import { WalkFilters } from './walk-filters.tsx';
import { WalkTable } from './walk-table.tsx';

export function WalksTab({ parameters }: { parameters: URLSearchParams }): ReactElement {
  const sentIds = useMemo(
    () =>
      parameters
        .get('ids')
        ?.split(',')
        .map(Number)
        .filter((id) => id > 0),
    [parameters],
  );
  const [filter, setFilter] = useState<WalkFilter>({});
  const listed = useAnswer('walks.ids', { ...filter, ids: sentIds }, { keepLast: true });
  const filtered = sentIds !== undefined || Object.values(filter).some(Boolean);
  if (listed.data?.length === 0 && !filtered && !listed.isPlaceholderData) return <NoWalks />;
  return (
    <>
      <WalkFilters
        filter={filter}
        title={sentIds ? (parameters.get('title') ?? 'Chosen walks') : null}
        onChange={setFilter}
      />
      <Loaded query={listed}>
        {(ids) =>
          ids.length > 0 ? (
            <WalkBrowser ids={ids} />
          ) : (
            <EmptyState icon={SearchX} title="No walk matches">
              Loosen a filter to see more.
            </EmptyState>
          )
        }
      </Loaded>
    </>
  );
}

function WalkBrowser({ ids }: { ids: number[] }): ReactElement {
  const selection = useSelection(ids);
  const walk = useWalksNear(ids, selection.index).get(ids[selection.index]!);
  return (
    <div className={styles.panes}>
      <Card flush>
        <WalkTable ids={ids} selection={selection} />
        <p className={styles.count} role="status">
          {counted(ids.length, 'walk')}
        </p>
      </Card>
      <Keys title="Table" bindings={selection.keys} />
      {walk ? (
        <WalkDetail
          walk={walk}
          selectedIds={selection.selectedIds}
          onPick={(id) => ids.includes(id) && selection.moveTo(ids.indexOf(id))}
        />
      ) : (
        <Card>
          <Loading />
        </Card>
      )}
    </div>
  );
}

function NoWalks(): ReactElement {
  const actions = (
    <>
      <LinkButton variant="primary" icon={CircleDot} href={linkTo('capture')}>
        Capture walks
      </LinkButton>
      <LinkButton icon={Download} href={linkTo('import')}>
        Import a dataset
      </LinkButton>
    </>
  );
  return (
    <EmptyState icon={ListChecks} title="No walks yet" actions={actions}>
      Each walk appears here with its heatmap, to trim, relabel or exclude. A continuous recording is labelled
      under Recordings.
    </EmptyState>
  );
}
