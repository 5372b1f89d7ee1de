import { FileText, RotateCw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ExperimentListing } from '../../../contract/features/experiments.ts';
import { counted } from '../../../core/words.ts';
import { choosePath } from '../../files/choose-paths.ts';
import { useAnswer, useCommand } from '../../queries.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded, Notice } from '../../ui/feedback.tsx';
import { type Choice, SelectField } from '../../ui/fields.tsx';
import { Row } from '../../ui/layout.tsx';
import { useWriting } from '../export/use-writing.tsx';
import styles from './experiments.module.css';
import { RunResults } from './run-results.tsx';
import type { Experiments } from './use-experiments.ts';

/** `runs` is never empty, and has the newest first. */
export function KeptRuns({
  runs,
  experiments,
}: {
  runs: ExperimentListing[];
  experiments: Experiments;
}): ReactElement {
  const shown = runs.find(({ id }) => id === experiments.chosenId) ?? runs[0]!;
  const others = runs.filter((run) => run !== shown);
  const [otherId, setOtherId] = useState('');
  const [deleting, setDeleting] = useState(false);
  const compared = others.find(({ id }) => String(id) === otherId);
  const run = useAnswer('experiments.get', { id: shown.id });
  const other = useAnswer(
    'experiments.get',
    { id: compared?.id ?? shown.id },
    { enabled: Boolean(compared) },
  );
  const report = useWriting('report.write');
  const working = experiments.progress !== null;

  async function writeReport(): Promise<void> {
    const path = await choosePath({ kind: 'folder', title: 'Choose a folder for the report' });
    if (path) report.run({ runId: shown.id, path });
  }

  return (
    <>
      <Row justify="space-between">
        <Row gap={16} className={styles.pickers}>
          <SelectField
            label="Run"
            labelPlace="beside"
            options={runs.map(choiceOf)}
            value={String(shown.id)}
            onChange={(id) => experiments.choose(Number(id))}
          />
          {others.length > 0 && (
            <SelectField
              label="Compare with"
              labelPlace="beside"
              options={[{ value: '', label: 'None' }, ...others.map(choiceOf)]}
              value={compared ? otherId : ''}
              onChange={setOtherId}
            />
          )}
        </Row>
        <Row>
          <IconButton
            icon={Trash2}
            label="Delete this run"
            disabled={working}
            onClick={() => setDeleting(true)}
          />
          <Button
            icon={RotateCw}
            disabled={working}
            title="Work it all out again, on the same walks"
            onClick={() => experiments.rerun(shown.id)}
          >
            Rerun
          </Button>
          <Button icon={FileText} disabled={working || report.busy} onClick={writeReport}>
            Write the report…
          </Button>
        </Row>
      </Row>
      {!working && shown.done < shown.planned && (
        <Notice
          title={`This run was stopped after ${shown.done} of ${counted(shown.planned, 'trial')}.`}
          actions={<Button onClick={() => experiments.resume(shown.id)}>Go on</Button>}
        />
      )}
      {report.status}
      {report.result && (
        <div role="status">
          <Notice tone="good" title="The report is ready, with each figure as PNG and each table as CSV">
            <code>{report.result.files[0]}</code>
          </Notice>
        </div>
      )}
      <Loaded query={run}>
        {(results) => <RunResults run={results} other={compared && other.data} working={working} />}
      </Loaded>
      {deleting && <DeleteDialog id={shown.id} onClose={() => setDeleting(false)} />}
    </>
  );
}

function DeleteDialog({ id, onClose }: { id: number; onClose(): void }): ReactElement {
  const remove = useCommand('runs.remove', { showsError: true });
  const action = { label: 'Delete', danger: true, run: () => remove.mutate({ id }, { onSuccess: onClose }) };
  return (
    <Dialog
      title={`Delete run ${id}?`}
      summary="Its results go, and its walks stay."
      error={remove.error}
      {...{ action, onClose }}
    />
  );
}

function choiceOf({ id, createdAt, settings, walks, rooms, simulated }: ExperimentListing): Choice<string> {
  const facts = [
    id,
    new Date(createdAt).toLocaleString('en-GB', {
      day: 'numeric',
      month: 'short',
      hour: '2-digit',
      minute: '2-digit',
    }),
    counted(walks, simulated ? 'simulated walk' : 'walk'),
    rooms.length === 1 && rooms[0],
    `seed ${settings.seed}`,
    settings.cnn !== 'none' && 'CNN',
  ];
  return { value: String(id), label: facts.filter(Boolean).join(' · ') };
}
