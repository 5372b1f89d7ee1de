import { Disc3, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Recording } from '../../../contract/features/walks.ts';
import { useAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, EmptyState, Loaded } from '../../ui/feedback.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Keys } from '../../ui/keys.tsx';
import { OriginBadge } from '../../ui/label-tag.tsx';
import { Row } from '../../ui/layout.tsx';
import { ErasureDialog } from '../study/erasure-dialog.tsx';
import { RecordingLabeller } from './recording-labeller.tsx';
import styles from './review.module.css';
import { clockTime } from './times.ts';

export function RecordingsTab({ parameters }: { parameters: URLSearchParams }): ReactElement {
  return (
    <Loaded query={useAnswer('recordings.list')}>
      {(recordings) =>
        recordings.length > 0 ? (
          <Recordings
            recordings={recordings}
            firstId={Number(parameters.get('recording'))}
            atUs={Number(parameters.get('at'))}
          />
        ) : (
          <EmptyState icon={Disc3} title="No recordings yet">
            Every packet is kept, between walks too, so a walk that was never cued can be labelled here
            afterwards.
          </EmptyState>
        )
      }
    </Loaded>
  );
}

/** The list to choose from stays short however many there are; the keys reach the rest. */
const NEIGHBOURS_LISTED = 150;

function Recordings({
  recordings,
  firstId,
  atUs,
}: {
  recordings: Recording[];
  firstId: number;
  atUs: number;
}): ReactElement {
  const [chosenId, choose] = useState(firstId);
  const [deleting, setDeleting] = useState(false);
  const recording = recordings.find(({ id }) => id === chosenId) ?? recordings.at(-1)!;
  const index = recordings.indexOf(recording);
  const details = useAnswer('recordings.get', { recordingId: recording.id });
  const options = recordings
    .slice(Math.max(0, index - NEIGHBOURS_LISTED), index + NEIGHBOURS_LISTED)
    .map((other) => ({ value: String(other.id), label: describe(other) }));
  const step = (key: string): void => choose((recordings[index + (key === 'up' ? -1 : 1)] ?? recording).id);
  return (
    <>
      <Row className={styles.recordingChoice}>
        <SelectField
          label="Recording"
          labelPlace="hidden"
          options={options}
          value={String(recording.id)}
          onChange={(id) => choose(Number(id))}
        />
        <OriginBadge origin={recording.origin} />
        {recording.status === 'open' && <Badge tone="danger">Being captured</Badge>}
        {recording.status === 'interrupted' && (
          <Badge tone="warning" title="Walkwave stopped without closing it. What had been saved is whole.">
            Interrupted
          </Badge>
        )}
        <Button icon={Trash2} onClick={() => setDeleting(true)}>
          Delete recording
        </Button>
      </Row>
      <Keys
        title="Recordings"
        bindings={[
          { keys: ['up', 'down'], description: 'Previous or next recording', repeats: true, action: step },
        ]}
      />
      <Loaded query={details}>
        {(shown) =>
          shown.durationUs > 0 ? (
            <RecordingLabeller key={shown.id} recording={shown} atUs={shown.id === firstId ? atUs : 0} />
          ) : (
            <EmptyState icon={Disc3} title="This recording holds no packets" />
          )
        }
      </Loaded>
      {deleting && (
        <ErasureDialog
          title={`Delete recording ${recording.id}?`}
          target={{ recordingId: recording.id }}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}

function describe({ id, room, volunteer, source, durationUs }: Recording): string {
  return [`Recording ${id}`, room, volunteer && `volunteer ${volunteer}`, clockTime(durationUs), source]
    .filter(Boolean)
    .join(' · ');
}
