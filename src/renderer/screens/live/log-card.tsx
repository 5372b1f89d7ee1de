import { Check, CircleHelp, Upload } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Detection } from '../../../contract/features/live.ts';
import type { Recording } from '../../../contract/features/walks.ts';
import { EMPTY, orderedLabels } from '../../../core/walks/labels.ts';
import { percent } from '../../../core/words.ts';
import { call } from '../../client.ts';
import { choosePath } from '../../files/choose-paths.ts';
import { useAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { LabelTag, OriginBadge } from '../../ui/label-tag.tsx';
import { Card } from '../../ui/layout.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import styles from './live.module.css';
import { type EventLog, eventTime, LISTED_EVENTS } from './use-event-log.ts';

const WHOLE_ROOM = 'room';

export function LogCard({ log, labels }: { log: EventLog; labels: readonly string[] }): ReactElement {
  const { recordings, recordingIds, shown, events } = log;
  const actions = (['events', 'counts'] as const).map((table) => (
    <Button
      key={table}
      size="small"
      icon={Upload}
      disabled={!shown}
      aria-label={`Export ${table}`}
      onClick={() => exportTable(table, recordingIds).catch(toastError)}
    >
      {table === 'events' ? 'Events' : 'Counts'}
    </Button>
  ));
  const options = [
    ...(shown
      ? [{ value: WHOLE_ROOM, label: `Everything ${shown.origin} in ${shown.room}` }]
      : [{ value: '', label: 'Now' }]),
    ...recordings.map((recording) => ({ value: String(recording.id), label: recordingName(recording) })),
  ];
  return (
    <Card title={<>Log {shown && <OriginBadge origin={shown.origin} />}</>} actions={actions} flush>
      <div className={styles.logHead}>
        {recordings.length > 0 && (
          <SelectField
            label="Recording"
            labelPlace="hidden"
            value={log.wholeRoom ? WHOLE_ROOM : String(shown?.id ?? '')}
            options={options}
            onChange={(value) =>
              value === WHOLE_ROOM ? log.show(shown!.id, true) : log.show(Number(value), false)
            }
          />
        )}
        <Counts recordingIds={recordingIds} labels={labels} />
      </div>
      <div className={styles.logRows}>
        <table aria-label="Events">
          <thead>
            <tr>
              <th>Time</th>
              <th>Direction</th>
              <th className="number">Confidence</th>
              <th>Kept as</th>
            </tr>
          </thead>
          <tbody>
            {events.map((event) => (
              <EventRow key={event.id} event={event} log={log} />
            ))}
          </tbody>
        </table>
        {events.length === 0 && <p className="muted">Walks appear here as they are found.</p>}
        {events.length === LISTED_EVENTS && (
          <p className="muted">Earlier events are in the counts and the export.</p>
        )}
      </div>
    </Card>
  );
}

function Counts({
  recordingIds,
  labels,
}: {
  recordingIds: number[];
  labels: readonly string[];
}): ReactElement {
  const { data = [] } = useAnswer('detections.counts', { recordingIds }, { keepLast: true });
  const counts = new Map(data.map(({ label, events }) => [label, events]));
  const shown = orderedLabels([
    ...labels.filter((label) => label !== EMPTY),
    ...data.flatMap(({ label }) => label ?? []),
  ]);
  return (
    <dl className={styles.counts} data-testid="counts">
      {[...shown, null].map((label) => (
        <div key={label}>
          <dt>{label === null ? <Unsure /> : <LabelTag label={label} />}</dt>
          <dd>{counts.get(label) ?? 0}</dd>
        </div>
      ))}
    </dl>
  );
}

function EventRow({ event, log }: { event: Detection; log: EventLog }): ReactElement {
  const row = useRef<HTMLTableRowElement>(null);
  const selected = event === log.selected;
  useEffect(() => {
    if (selected) row.current!.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <tr ref={row} aria-current={selected}>
      <td>
        <button type="button" onClick={() => log.select(event)}>
          {eventTime(event, log.recordings)}
        </button>
      </td>
      <td>{event.sure ? <LabelTag label={event.label} /> : <Unsure />}</td>
      <td className="number">{percent(event.confidence, 0)}</td>
      <td>{keptAs(event)}</td>
    </tr>
  );
}

function keptAs({ walk, label, sure }: Detection): ReactNode {
  if (!walk) return null;
  if (walk.label !== label || !sure) return <LabelTag label={walk.label} />;
  return (
    <span className={styles.tag} data-tone="good">
      <Check aria-hidden /> Confirmed
    </span>
  );
}

function Unsure(): ReactElement {
  return (
    <span className={styles.tag}>
      <CircleHelp aria-hidden /> Unsure
    </span>
  );
}

function recordingName({ startedAt, room, origin, source }: Recording): string {
  const started = new Date(startedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return `${started} · ${room} · ${origin === 'replayed' ? source : origin}`;
}

async function exportTable(table: 'events' | 'counts', recordingIds: number[]): Promise<void> {
  const path = await choosePath({
    kind: 'save',
    title: `Export ${table}`,
    name: `${table}.csv`,
    extensions: ['csv'],
  });
  // The dialog has already asked before replacing a file.
  if (path) toast('Exported', await call('detections.export', { recordingIds, table, path, replace: true }));
}
