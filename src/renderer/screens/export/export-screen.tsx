import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function ExportScreen(): ReactElement {
  return <Screen title="Export">Not built yet</Screen>;
}
