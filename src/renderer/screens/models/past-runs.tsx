import { History, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { LearningListing } from '../../../contract/tasks/learning/runs.ts';
import { useCommand } from '../../queries.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/feedback.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Card } from '../../ui/layout.tsx';
import styles from './models.module.css';
import { RunComparison } from './run-comparison.tsx';
import { momentInWords, Place, RunLink, RunScore } from './run-facts.tsx';
import { useTraining } from './use-training.ts';

const RUNS_PER_PAGE = 50;

export function PastRuns({ runs }: { runs: readonly LearningListing[] }): ReactElement {
  const [tickedIds, setTickedIds] = useState<readonly number[]>([]);
  const [doomedId, setDoomedId] = useState<number | null>(null);
  const [shown, setShown] = useState(RUNS_PER_PAGE);
  const ticked = runs.filter(({ id }) => tickedIds.includes(id)).reverse();
  const toggle = (id: number): void =>
    setTickedIds(tickedIds.includes(id) ? tickedIds.filter((other) => other !== id) : [...tickedIds, id]);
  if (runs.length === 0) {
    return (
      <EmptyState icon={History} title="No runs yet">
        Every training is kept with its settings, seed and exact walks, to reopen, compare or rerun.
      </EmptyState>
    );
  }
  return (
    <>
      <Card title="Past runs" summary="Tick two or more to compare them, below." flush>
        <div className={styles.runs}>
          <table className={styles.listing} aria-label="Past runs">
            <thead>
              <tr>
                <th scope="col">Run</th>
                <th scope="col">Model</th>
                <th scope="col">Room</th>
                <th scope="col" className="number">
                  Walks
                </th>
                <th scope="col">Score</th>
                <th scope="col">
                  <span className="visually-hidden">Actions</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {runs.slice(0, shown).map((run) => (
                <RunRow
                  key={run.id}
                  run={run}
                  ticked={tickedIds.includes(run.id)}
                  onToggle={() => toggle(run.id)}
                  onDelete={() => setDoomedId(run.id)}
                />
              ))}
            </tbody>
          </table>
          {runs.length > shown && (
            <Button variant="quiet" onClick={() => setShown(shown + RUNS_PER_PAGE)}>
              Show older runs
            </Button>
          )}
        </div>
      </Card>
      {ticked.length > 1 && <RunComparison runs={ticked} />}
      {doomedId !== null && <DeleteDialog id={doomedId} onClose={() => setDoomedId(null)} />}
    </>
  );
}

interface RunRowProps {
  run: LearningListing;
  ticked: boolean;
  onToggle(): void;
  onDelete(): void;
}

function RunRow({ run, ticked, onToggle, onDelete }: RunRowProps): ReactElement {
  const { id, createdAt, summary, walks } = run;
  const training = useTraining();
  return (
    <tr>
      <td>
        <CheckField label={String(id)} aria-label={`Compare run ${id}`} value={ticked} onChange={onToggle} />
      </td>
      <th scope="row">
        <RunLink run={run} />
        <p className="muted small">{momentInWords(createdAt)}</p>
      </th>
      <td>
        <Place {...summary} />
      </td>
      <td className="number">{walks}</td>
      <td>
        <RunScore run={run} />
      </td>
      <td>
        <div className={styles.actions}>
          <IconButton
            size="small"
            icon={RotateCcw}
            label={`Rerun run ${id} on its exact walks`}
            disabled={training.progress !== null}
            onClick={() => training.rerun(run)}
          />
          <IconButton size="small" icon={Trash2} label={`Delete run ${id}`} onClick={onDelete} />
        </div>
      </td>
    </tr>
  );
}

function DeleteDialog({ id, onClose }: { id: number; onClose(): void }): ReactElement {
  const remove = useCommand('runs.remove', { showsError: true });
  return (
    <Dialog
      title={`Delete run ${id}?`}
      summary="Its scores go, and so does any model that it saved. The walks stay."
      action={{ label: 'Delete', danger: true, run: () => remove.mutate({ id }, { onSuccess: onClose }) }}
      error={remove.error}
      onClose={onClose}
    />
  );
}
