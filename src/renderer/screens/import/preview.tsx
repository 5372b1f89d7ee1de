import { X } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { FORMAT_NAMES } from '../../../core/formats/names.ts';
import { UNNAMED_ROOM } from '../../../core/import/labelling.ts';
import { type PreviewRow, previewOf, type SurveyedFile } from '../../../core/import/preview.ts';
import { sum } from '../../../core/math/statistics.ts';
import type { Progress } from '../../../core/progress.ts';
import { counted, megabytes } from '../../../core/words.ts';
import { call } from '../../client.ts';
import { useAnswer, useEvent } from '../../queries.ts';
import { navigate } from '../../route.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, ErrorNotice, ProgressBar } from '../../ui/feedback.tsx';
import { LabelTag } from '../../ui/label-tag.tsx';
import { Card } from '../../ui/layout.tsx';
import { FileTable } from './file-table.tsx';
import styles from './import.module.css';
import { type ImportSettings, requestOf } from './import-settings.ts';
import { SettingsForm } from './settings-form.tsx';

interface PreviewProps {
  settings: ImportSettings;
  onChange(settings: ImportSettings): void;
  onStart(): void;
}

const clear = (): void => navigate('import');

export function Preview({ paths, ...props }: PreviewProps & { paths: string[] }): ReactElement {
  return <Survey key={paths.join('\n')} paths={paths} {...props} />;
}

function Survey({ paths, ...props }: PreviewProps & { paths: string[] }): ReactElement {
  const [jobId] = useState(() => crypto.randomUUID());
  const [progress, setProgress] = useState<Progress>({ stage: 'Looking through the files', fraction: 0 });
  const { data: files, error } = useAnswer('imports.survey', { paths, jobId }, { immutable: true });
  useEvent('job.progress', (report) => report.jobId === jobId && setProgress(report));
  useEffect(() => () => void call('job.cancel', { jobId }), [jobId]);

  if (error) return <ErrorNotice error={error} />;
  if (files) return <Mapping files={files} {...props} />;
  return (
    <Card title="Preparing the preview">
      <ProgressBar progress={progress} onCancel={clear} />
    </Card>
  );
}

function Mapping({ files, ...form }: PreviewProps & { files: SurveyedFile[] }): ReactElement {
  const { rows, patternError } = useMemo(() => mapped(files, form.settings), [files, form.settings]);
  const wanted = rows.filter(({ reason }) => reason === null);
  const others = rows.filter(({ reason }) => reason !== null);
  return (
    <div className={styles.preview}>
      <SettingsForm {...form} files={files} count={wanted.length} patternError={patternError} />
      <Card
        title="Preview"
        summary={summaryOf(wanted, others.length)}
        actions={
          <Button variant="quiet" size="small" icon={X} onClick={clear}>
            Clear
          </Button>
        }
        flush
      >
        <FileTable
          label="Files to import"
          files={[...wanted, ...others]}
          headings={['Format', 'Volunteer', 'Room', 'Label'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        >
          {(row) => <Cells row={row} />}
        </FileTable>
      </Card>
    </div>
  );
}

/** A pattern is often invalid while it is being typed. */
function mapped(
  files: SurveyedFile[],
  settings: ImportSettings,
): { rows: PreviewRow[]; patternError?: unknown } {
  const choices = requestOf(settings);
  try {
    return { rows: previewOf(files, choices) };
  } catch (patternError) {
    return { rows: previewOf(files, { ...choices, pattern: undefined }), patternError };
  }
}

function summaryOf(wanted: PreviewRow[], passedOver: number): string {
  const distinct = (field: 'volunteer' | 'room' | 'label'): string | false => {
    const { size } = new Set(wanted.flatMap((row) => row[field]?.toLowerCase() ?? []));
    return size > 0 && counted(size, field);
  };
  return [
    counted(wanted.length, 'file'),
    wanted.length > 0 && megabytes(sum(wanted.map(({ bytes }) => bytes))),
    distinct('volunteer'),
    distinct('room'),
    distinct('label'),
    passedOver > 0 && `${passedOver} left out`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Cells({ row: { format, reason, volunteer, room, label } }: { row: PreviewRow }): ReactElement {
  if (reason !== null || format === null)
    return (
      <td colSpan={4} className="muted">
        {reason}
      </td>
    );
  return (
    <>
      <td>
        <Badge>{FORMAT_NAMES[format]}</Badge>
      </td>
      {format === 'study' ? (
        <td colSpan={3} className="muted">
          Merged with its own labels
        </td>
      ) : (
        <>
          <td className={styles.name}>{volunteer ?? <span className="muted">nobody</span>}</td>
          <td className={styles.name}>{room ?? <span className="muted">{UNNAMED_ROOM}</span>}</td>
          <td className={styles.name}>
            {label ? <LabelTag label={label} /> : <Badge tone="warning">No label</Badge>}
          </td>
        </>
      )}
    </>
  );
}
