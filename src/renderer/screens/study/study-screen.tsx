import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function StudyScreen(): ReactElement {
  return <Screen title="Study">Not built yet</Screen>;
}
