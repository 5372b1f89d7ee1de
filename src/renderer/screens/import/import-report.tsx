import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import type { FileOutcome, ImportReport } from '../../../contract/features/imports.ts';
import { counted } from '../../../core/words.ts';
import { linkTo } from '../../route.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Badge, ErrorNotice, Notice, type Tone } from '../../ui/feedback.tsx';
import { Card } from '../../ui/layout.tsx';
import { FileTable } from './file-table.tsx';
import styles from './import.module.css';

const STATUSES: Record<FileOutcome['status'], { word: string; tone: Tone }> = {
  imported: { word: 'Imported', tone: 'good' },
  duplicate: { word: 'Already here', tone: 'neutral' },
  'passed-over': { word: 'Passed over', tone: 'neutral' },
  failed: { word: 'Failed', tone: 'danger' },
};

interface ImportReportProps {
  report: ImportReport | undefined;
  error: unknown;
  onBack: (() => void) | undefined;
}

export function ImportReportView({ report, error, onBack }: ImportReportProps): ReactElement {
  const back = onBack && (
    <Button icon={ArrowLeft} onClick={onBack}>
      Back to the preview
    </Button>
  );
  if (!report) return <ErrorNotice error={error} actions={back} />;
  const { walks, packets, files } = report;
  const actions = (
    <>
      {back}
      {packets + walks > 0 && <LinkButton href={linkTo('review')}>Review</LinkButton>}
      {walks > 0 && (
        <LinkButton variant="primary" href={linkTo('models')}>
          Train a model
        </LinkButton>
      )}
    </>
  );
  return (
    <>
      <div role="status">
        <Notice tone={toneOf(report)} title={headlineOf(report)} actions={actions}>
          {tallyOf(files)}
        </Notice>
      </div>
      <Card title="Files" summary="Those that need a look come first" flush grow>
        <FileTable
          label="What became of each file"
          files={files.toSorted((a, b) => urgencyOf(b) - urgencyOf(a))}
          headings={
            <>
              <th>Result</th>
              <th className="number">Walks</th>
              <th className="number">Packets</th>
              <th className={styles.notes}>Notes</th>
            </>
          }
        >
          {(file) => (
            <>
              <td>
                <Badge tone={STATUSES[file.status].tone}>{STATUSES[file.status].word}</Badge>
              </td>
              <td className="number">{file.walks.toLocaleString('en')}</td>
              <td className="number">{file.packets.toLocaleString('en')}</td>
              <td className={styles.notes}>{file.notes.join(' ')}</td>
            </>
          )}
        </FileTable>
      </Card>
    </>
  );
}

function headlineOf({ walks, packets, cancelled }: ImportReport): string {
  const added = `${counted(walks, 'walk')} and ${counted(packets, 'packet')}`;
  if (cancelled) return `Cancelled after ${added}. Import again to go on from there.`;
  return walks + packets > 0 ? `Imported ${added}` : 'No walks or packets were added';
}

function toneOf({ files, cancelled }: ImportReport): Tone {
  const any = (status: FileOutcome['status']): boolean => files.some((file) => file.status === status);
  if (cancelled || any('failed')) return 'warning';
  return any('imported') ? 'good' : 'neutral';
}

function tallyOf(files: FileOutcome[]): string {
  return [...Map.groupBy(files, ({ status }) => status)]
    .map(([status, group]) => `${counted(group.length, 'file')} ${STATUSES[status].word.toLowerCase()}`)
    .join(' · ');
}

function urgencyOf({ status, notes }: FileOutcome): number {
  if (status === 'failed') return 2;
  return status === 'passed-over' ? -1 : Math.min(1, notes.length);
}
