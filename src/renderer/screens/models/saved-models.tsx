import { Boxes, Download, Trash2, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ModelInfo } from '../../../contract/features/learning.ts';
import type { LearningListing } from '../../../contract/tasks/learning/runs.ts';
import { specInWords } from '../../../core/models/setting-fields.ts';
import { listed } from '../../../core/words.ts';
import { useAnswer, useCommand } from '../../queries.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Badge, EmptyState, Loaded } from '../../ui/feedback.tsx';
import { Card } from '../../ui/layout.tsx';
import { exportModel, importModel } from './model-actions.ts';
import styles from './models.module.css';
import { momentInWords, Place, RunLink, RunScore } from './run-facts.tsx';

export function SavedModels({ runs }: { runs: readonly LearningListing[] }): ReactElement {
  const [doomed, setDoomed] = useState<ModelInfo | null>(null);
  const importButton = (
    <Button size="small" icon={Upload} onClick={importModel}>
      Import a model
    </Button>
  );
  return (
    <Card
      title="Saved models"
      summary="Capture and Live use a room’s current model. Retraining with the same settings replaces it."
      actions={importButton}
      flush
    >
      <Loaded query={useAnswer('models.list')}>
        {(models) =>
          models.length === 0 ? (
            <EmptyState icon={Boxes} title="No models yet">
              Every model that you train is saved in the study.
            </EmptyState>
          ) : (
            <table className={styles.listing} aria-label="Saved models">
              <thead>
                <tr>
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
                {models
                  .toSorted((a, b) => b.id - a.id)
                  .map((model) => (
                    <ModelRow
                      key={model.id}
                      model={model}
                      run={runs.find(({ id }) => id === model.runId)}
                      isCurrent={model === models.find((other) => areRivals(model, other))}
                      onDelete={() => setDoomed(model)}
                    />
                  ))}
              </tbody>
            </table>
          )
        }
      </Loaded>
      {doomed && <DeleteDialog model={doomed} onClose={() => setDoomed(null)} />}
    </Card>
  );
}

/** They would serve the same walks, so only the first listed is used. */
function areRivals(a: ModelInfo, b: ModelInfo): boolean {
  return a.simulated === b.simulated && a.shape === b.shape && a.rooms.join('\n') === b.rooms.join('\n');
}

interface ModelRowProps {
  model: ModelInfo;
  run: LearningListing | undefined;
  isCurrent: boolean;
  onDelete(): void;
}

function ModelRow({ model, run, isCurrent, onDelete }: ModelRowProps): ReactElement {
  const { id, spec, createdAt, bytes, trained } = model;
  const prefer = useCommand('models.prefer');
  return (
    <tr>
      <th scope="row">
        {run ? <RunLink run={run} /> : specInWords(spec)}
        <p className="muted small">
          {momentInWords(createdAt)} · {(bytes / 1e6).toFixed(bytes < 1e6 ? 2 : 0)} MB
        </p>
      </th>
      <td>
        <Place {...model} />
      </td>
      <td className="number">{trained}</td>
      <td>{run ? <RunScore run={run} /> : <span className="muted">Imported</span>}</td>
      <td>
        <div className={styles.actions}>
          {isCurrent ? (
            <Badge tone="good">Current</Badge>
          ) : (
            <Button size="small" variant="quiet" onClick={() => prefer.mutate({ id })}>
              Make current
            </Button>
          )}
          <IconButton
            size="small"
            icon={Download}
            label={`Export model ${id}`}
            onClick={() => exportModel(model)}
          />
          <IconButton size="small" icon={Trash2} label={`Delete model ${id}`} onClick={onDelete} />
        </div>
      </td>
    </tr>
  );
}

function DeleteDialog({ model, onClose }: { model: ModelInfo; onClose(): void }): ReactElement {
  const remove = useCommand('models.remove', { showsError: true });
  return (
    <Dialog
      title="Delete this model?"
      summary={`${specInWords(model.spec)}, for ${listed(model.rooms)}. The walks stay. If it was trained here so does its run, which can make it again.`}
      action={{
        label: 'Delete',
        danger: true,
        run: () => remove.mutate({ id: model.id }, { onSuccess: onClose }),
      }}
      error={remove.error}
      onClose={onClose}
    />
  );
}
