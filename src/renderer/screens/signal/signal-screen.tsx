import { AudioWaveform, CircleDot, Download, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAnswer } from '../../queries.ts';
import { linkTo, useRoute } from '../../route.ts';
import { LinkButton } from '../../ui/button.tsx';
import { EmptyState, Loaded } from '../../ui/feedback.tsx';
import { Screen } from '../../ui/layout.tsx';
import { WalkExplorer } from './walk-explorer.tsx';
import { WalkPicker } from './walk-picker.tsx';

export function SignalScreen(): ReactElement {
  const asked = Number(useRoute().parameters.get('walk'));
  const ids = useAnswer('walks.ids', {});
  const id = Number.isSafeInteger(asked) && asked > 0 ? asked : ids.data?.[0];
  const walks = useAnswer(
    'walks.list',
    { ids: id ? [id] : [] },
    { keepLast: true, enabled: id !== undefined },
  );
  const picker = id && ids.data?.length ? <WalkPicker ids={ids.data} id={id} /> : null;
  return (
    <Screen title="Signal" summary="See what each of the paper’s steps does to a walk." actions={picker} fill>
      <Loaded query={ids}>
        {({ length }) =>
          length === 0 ? (
            <NoWalks />
          ) : (
            <Loaded query={walks}>
              {([walk]) =>
                walk ? (
                  <WalkExplorer walk={walk} />
                ) : (
                  <EmptyState
                    icon={SearchX}
                    title={`There is no walk ${id}`}
                    actions={<LinkButton href={linkTo('signal')}>Show the first walk</LinkButton>}
                  >
                    It may have been removed.
                  </EmptyState>
                )
              }
            </Loaded>
          )
        }
      </Loaded>
    </Screen>
  );
}

function NoWalks(): ReactElement {
  const actions = (
    <>
      <LinkButton variant="primary" icon={CircleDot} href={linkTo('capture')}>
        Record a walk
      </LinkButton>
      <LinkButton icon={Download} href={linkTo('import')}>
        Import walks
      </LinkButton>
    </>
  );
  return (
    <EmptyState icon={AudioWaveform} title="No walks to explore yet" actions={actions}>
      Any walk can be seen here before and after the Hampel filter, the wavelet and phase calibration.
    </EmptyState>
  );
}
