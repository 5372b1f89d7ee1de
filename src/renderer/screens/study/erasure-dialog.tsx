import { type ReactElement, useState } from 'react';
import { erasureInWords } from '../../../contract/erasure-words.ts';
import type { ErasureTarget } from '../../../contract/features/people.ts';
import { useAnswer, useCommand } from '../../queries.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded, Notice } from '../../ui/feedback.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';

/** Says what will go, and erases it only once that has been ticked off. */
export function ErasureDialog({
  title,
  target,
  onClose,
}: {
  title: string;
  target: ErasureTarget;
  onClose(): void;
}): ReactElement {
  const erase = useCommand('erasure.apply', { showsError: true });
  const erasing = erase.isPending || erase.isSuccess;
  const preview = useAnswer('erasure.preview', target, { enabled: !erasing });
  const [understood, setUnderstood] = useState(false);
  const finish = (): void => {
    toast('Erased');
    onClose();
  };
  return (
    <Dialog
      title={title}
      summary="All of this will be erased from the disk:"
      width={540}
      error={erase.error}
      onClose={onClose}
      action={{
        label: 'Erase for good',
        danger: true,
        disabled: !understood || !preview.data || erasing,
        run: () => erase.mutate(target, { onSuccess: finish }),
      }}
    >
      <Loaded query={preview}>
        {(erasure) => (
          <ul style={{ paddingLeft: 20, overflowWrap: 'anywhere' }}>
            {'volunteer' in target && <li>Their code and personal details</li>}
            {erasureInWords(erasure).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
      </Loaded>
      {'volunteer' in target && (
        <Notice tone="warning">
          Exports, model files, the files that you imported and copies made by hand are not touched.
        </Notice>
      )}
      <CheckField
        label="I understand that this cannot be undone"
        value={understood}
        onChange={setUnderstood}
      />
    </Dialog>
  );
}
