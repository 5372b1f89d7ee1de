import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function ImportScreen(): ReactElement {
  return <Screen title="Import">Not built yet</Screen>;
}
