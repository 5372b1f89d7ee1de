import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function RigScreen(): ReactElement {
  return <Screen title="Rig">Not built yet</Screen>;
}
