import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function ReviewScreen(): ReactElement {
  return <Screen title="Review">Not built yet</Screen>;
}
