import { FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import type { ModelInfo } from '../../../contract/features/learning.ts';
import { FASTEST_REPLAY } from '../../../contract/features/live.ts';
import { counted, listed } from '../../../core/words.ts';
import { fileName } from '../../files/choose-paths.ts';
import { useAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented, SelectField } from '../../ui/fields.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import styles from './live.module.css';
import type { Detection } from './use-detection.ts';

const SOURCES = [
  { value: 'rig', label: 'Rig' },
  { value: 'file', label: 'File' },
] as const;
const SPEEDS = [1, 2, 4, FASTEST_REPLAY].map((speed) => ({ value: String(speed), label: `${speed}×` }));

interface Props {
  detection: Detection;
  models: readonly ModelInfo[];
  capture: CaptureState;
}

export function SetupBar({ detection, models, capture }: Props): ReactElement {
  const { setup, change, active, chooseFile } = detection;
  const rooms = useAnswer('rooms.list').data?.map(({ name }) => name) ?? [];
  const volunteers = useAnswer('volunteers.list').data?.map(({ code }) => code) ?? [];
  const fixed = active || capture.status !== 'stopped';
  return (
    <Card className={styles.setup}>
      <Row gap={12} align="end">
        <SelectField
          label="Model"
          value={String(setup.modelId)}
          options={models.map((model) => ({ value: String(model.id), label: modelName(model) }))}
          disabled={active}
          onChange={(id) => change({ modelId: Number(id) })}
        />
        <SelectField
          label="Room"
          value={setup.room}
          options={[...new Set([...rooms, setup.room])]}
          disabled={fixed}
          onChange={(room) => change({ room })}
        />
        <SelectField
          label="Volunteer"
          value={setup.volunteer}
          options={[
            { value: '', label: 'Anyone' },
            ...new Set([...volunteers, setup.volunteer].filter(Boolean)),
          ]}
          disabled={fixed}
          onChange={(volunteer) => change({ volunteer })}
        />
        <Segmented
          label="Source"
          value={setup.source}
          options={SOURCES}
          disabled={fixed}
          onChange={(source) => change({ source })}
        />
        {setup.source === 'file' && (
          <>
            <Button icon={FolderOpen} className={styles.file} disabled={fixed} onClick={chooseFile}>
              <span className="truncated">{setup.path ? fileName(setup.path) : 'Choose a file'}</span>
            </Button>
            <Segmented
              label="Speed"
              value={String(setup.speed)}
              options={SPEEDS}
              disabled={fixed}
              onChange={(speed) => change({ speed: Number(speed) })}
            />
          </>
        )}
      </Row>
    </Card>
  );
}

function modelName({ id, rooms, trained, simulated }: ModelInfo): string {
  return `#${id} · ${listed(rooms)} · ${counted(trained, simulated ? 'simulated walk' : 'walk')}`;
}
