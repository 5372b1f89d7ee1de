import { X } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import type { WalkFilter } from '../../../contract/features/walks.ts';
import { capitalised } from '../../../core/words.ts';
import { useAnswer } from '../../queries.ts';
import { navigate } from '../../route.ts';
import { Button } from '../../ui/button.tsx';
import { type Choice, SelectField, TextField } from '../../ui/fields.tsx';
import { Keys } from '../../ui/keys.tsx';
import { useLabels } from './label-keys.ts';
import styles from './review.module.css';

interface Props {
  filter: WalkFilter;
  /** What the walks that another screen sent here have in common. */
  title: string | null;
  onChange(filter: WalkFilter): void;
}

export function WalkFilters({ filter, title, onChange }: Props): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const rooms = useAnswer('rooms.list').data?.map(({ name }) => name) ?? [];
  const volunteers = useAnswer('volunteers.list').data?.map(({ code }) => code) ?? [];
  const labels = useLabels();
  const named = (value: string): Choice<string> => ({ value, label: capitalised(value) });
  const select = (
    field: 'room' | 'volunteer' | 'label' | 'status',
    all: string,
    options: (string | Choice<string>)[],
  ): ReactElement => (
    <SelectField
      label={capitalised(field)}
      labelPlace="hidden"
      options={[{ value: '', label: all }, ...options]}
      value={filter[field] ?? ''}
      onChange={(value) => onChange({ ...filter, [field]: value || undefined })}
    />
  );
  const focus = (selector: string) => () => form.current!.querySelector<HTMLElement>(selector)!.focus();

  return (
    <form
      ref={form}
      className={styles.filters}
      aria-label="Filters"
      onKeyDown={(event) => {
        if ((event.key !== 'Enter' && event.key !== 'Escape') || event.target instanceof HTMLButtonElement)
          return;
        // Hands the keys back to the table.
        event.preventDefault();
        (event.target as HTMLElement).blur();
      }}
    >
      {select('room', 'All rooms', rooms)}
      {select('volunteer', 'All volunteers', volunteers)}
      {select('label', 'All labels', labels.map(named))}
      {select('status', 'Any status', ['included', 'flagged', 'excluded'].map(named))}
      <TextField
        type="search"
        label="Search notes"
        labelPlace="hidden"
        placeholder="Search notes"
        value={filter.text ?? ''}
        onChange={(text) => onChange({ ...filter, text })}
      />
      {title !== null && (
        <Button icon={X} title="Show all walks" onClick={() => navigate('review')}>
          <span className="truncated">{title}</span>
        </Button>
      )}
      <Keys
        title="Filters"
        bindings={[
          { keys: ['f'], description: 'Filter; Enter comes back', action: focus('select') },
          { keys: ['slash'], description: 'Search notes', action: focus('input') },
        ]}
      />
    </form>
  );
}
