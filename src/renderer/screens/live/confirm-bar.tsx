import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { EMPTY, orderedLabels } from '../../../core/walks/labels.ts';
import { capitalised } from '../../../core/words.ts';
import { useCommand } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { type KeyBinding, Keys } from '../../ui/keys.tsx';
import { Row } from '../../ui/layout.tsx';
import type { EventLog } from './use-event-log.ts';

const LABEL_KEYS = new Map([
  ['left', { key: 'left', sign: '←' }],
  ['right', { key: 'right', sign: '→' }],
  ['up', { key: 'up', sign: '↑' }],
  ['down', { key: 'down', sign: '↓' }],
  [EMPTY, { key: 'e', sign: 'E' }],
]);

/** One key or click keeps the selected event as a training walk, under its own label or another. */
export function ConfirmBar({ log, labels }: { log: EventLog; labels: readonly string[] }): ReactElement {
  const { selected, events, select } = log;
  const confirm = useCommand('detections.confirm');
  const keep = (label: string): void => selected && confirm.mutate({ id: selected.id, label });
  const ordered = orderedLabels([...labels, EMPTY]);
  const custom = ordered.filter((label) => !LABEL_KEYS.has(label));
  const choices = ordered.map((label) => {
    const number = String(custom.indexOf(label) + 1);
    return {
      label,
      ...(LABEL_KEYS.get(label) ?? (number.length === 1 ? { key: number, sign: number } : null)),
    };
  });
  const canConfirm = Boolean(selected?.sure && !selected.walk);
  const step = (by: number) => (): void => select(events[events.indexOf(selected!) + by]);
  const bindings: KeyBinding[] = [
    {
      keys: ['space'],
      description: 'Confirm the event and keep it as a training walk',
      action: () => canConfirm && keep(selected!.label),
    },
    ...choices.flatMap(({ label, key }) =>
      key ? { keys: [key], description: `Keep it as ${label}`, action: () => keep(label) } : [],
    ),
    { keys: ['j', 'pagedown'], description: 'Earlier event', action: step(1), repeats: true },
    { keys: ['k', 'pageup'], description: 'Later event', action: step(-1), repeats: true },
  ];
  return (
    <Row gap={4}>
      <Keys title="Events" bindings={bindings} />
      <Button icon={Check} shortcut="Space" disabled={!canConfirm} onClick={() => keep(selected!.label)}>
        {selected?.walk ? 'Kept' : 'Confirm'}
      </Button>
      <span className="muted small" style={{ marginLeft: 'auto' }}>
        It was
      </span>
      {choices.map(({ label, sign }) => (
        <Button
          key={label}
          size="small"
          variant="quiet"
          {...(sign && { shortcut: sign })}
          disabled={!selected}
          onClick={() => keep(label)}
        >
          {capitalised(label)}
        </Button>
      ))}
    </Row>
  );
}
