import { type ReactElement, useId, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';

export interface Question {
  title: string;
  summary?: string;
  label: string;
  action: string;
  initial?: string;
  suggestions?: string[];
  /** Whether a blank answer means something. */
  optional?: boolean;
  /** The dialog stays, with the error, if this rejects. */
  answer(text: string): Promise<unknown>;
}

export function TextDialog({ question, onClose }: { question: Question; onClose(): void }): ReactElement {
  const { title, summary, label, action, initial = '', suggestions = [], optional, answer } = question;
  const [text, setText] = useState(initial);
  const [error, setError] = useState<unknown>();
  const listId = useId();
  return (
    <Dialog
      title={title}
      summary={summary}
      error={error}
      onClose={onClose}
      action={{ label: action, run: () => answer(text.trim()).then(onClose, setError) }}
    >
      <TextField label={label} value={text} onChange={setText} required={!optional} list={listId} />
      <datalist id={listId}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </Dialog>
  );
}
