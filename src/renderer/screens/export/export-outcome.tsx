import type { ReactElement } from 'react';
import type { ExportResult } from '../../../contract/features/exports.ts';
import { counted } from '../../../core/words.ts';
import { Notice } from '../../ui/feedback.tsx';
import { Card } from '../../ui/layout.tsx';
import styles from './export.module.css';

export function ExportOutcome({ result }: { result: ExportResult }): ReactElement {
  const { walks, simulated, path, files, notes, codes } = result;
  const title = `Exported ${counted(walks, simulated ? 'simulated walk' : 'walk')}${files.length > 1 ? ` in ${counted(files.length, 'file')}` : ''}`;
  return (
    <>
      <div role="status">
        <Notice tone="good" title={title}>
          <code>{path}</code>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      </div>
      {codes.length > 0 && (
        <Card
          title="Who is who"
          summary="This key is saved nowhere. Keep a private copy, in case someone withdraws."
        >
          <dl className={styles.key}>
            {codes.map(({ volunteer, code }) => (
              <div key={code}>
                <dt>{code}</dt>
                <dd className="truncated">{volunteer}</dd>
              </div>
            ))}
          </dl>
        </Card>
      )}
    </>
  );
}
