import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function LiveScreen(): ReactElement {
  return <Screen title="Live">Not built yet</Screen>;
}
