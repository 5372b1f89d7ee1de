import type { ReactElement } from 'react';
import type { Progress } from '../../../core/progress.ts';
import { ProgressBar } from '../../ui/feedback.tsx';
import { Card } from '../../ui/layout.tsx';

export function ImportProgress({
  progress,
  onCancel,
}: {
  progress: Progress;
  onCancel(): void;
}): ReactElement {
  return (
    <Card
      title="Importing"
      summary="Each file goes in whole or not at all. You can work on other screens meanwhile."
    >
      <ProgressBar progress={progress} onCancel={onCancel} />
    </Card>
  );
}
