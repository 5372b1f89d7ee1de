import type { ReactElement } from 'react';
import { Screen } from '../../ui/layout.tsx';

export function CaptureScreen(): ReactElement {
  return <Screen title="Capture">Not built yet</Screen>;
}
