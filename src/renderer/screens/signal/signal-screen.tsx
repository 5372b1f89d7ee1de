import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function SignalScreen(): ReactElement {
  return <Screen title="Signal">Not built yet</Screen>;
}
