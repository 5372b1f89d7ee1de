import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function ExperimentsScreen(): ReactElement {
  return <Screen title="Experiments">Not built yet</Screen>;
}
