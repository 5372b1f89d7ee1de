import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function ModelsScreen(): ReactElement {
  return <Screen title="Models">Not built yet</Screen>;
}
