import { DatabaseBackup, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { STUDY_EXTENSION } from '../../../contract/features/workspace.ts';
import { choosePath } from '../../files/choose-paths.ts';
import { useAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice, Loaded, Loading, Notice } from '../../ui/feedback.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { useJob } from '../../use-job.ts';

export function FileCard(): ReactElement {
  const info = useAnswer('study.info');
  const logPath = useAnswer('workspace.state', undefined, { immutable: true }).data?.logPath;
  const backup = useJob('study.backup');
  const check = useJob('study.check');
  const busy = Boolean(backup.progress ?? check.progress);
  const backUpElsewhere = async (): Promise<void> => {
    const path = await choosePath({
      kind: 'save',
      title: 'Back up to',
      name: `${info.data?.name} backup.${STUDY_EXTENSION}`,
      extensions: [STUDY_EXTENSION],
    });
    if (path) backup.run({ path });
  };
  return (
    <Card
      title="The study's file"
      summary="Everything is saved as it happens. A backup is safe to make while recording."
    >
      <Loaded query={info}>
        {({ path, bytes, appVersion }) => (
          <div style={{ overflowWrap: 'anywhere' }}>
            <p>
              <code>{path}</code>{' '}
              <span className="muted">
                ({(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })} MB)
              </span>
            </p>
            <p className="muted small">
              Walkwave {appVersion} keeps its log in {logPath}
            </p>
          </div>
        )}
      </Loaded>
      <Row>
        <Button icon={DatabaseBackup} disabled={busy} onClick={() => backup.run({})}>
          Back up now
        </Button>
        <Button disabled={busy} onClick={backUpElsewhere}>
          Back up to…
        </Button>
        <Button icon={ShieldCheck} disabled={busy} onClick={() => check.run({})}>
          Check for damage
        </Button>
      </Row>
      {busy && <Loading>{backup.progress ? 'Backing up' : 'Checking'}</Loading>}
      <ErrorNotice error={backup.error ?? check.error} />
      {backup.result && (
        <Notice tone="good" title="Backed up">
          {backup.result}
        </Notice>
      )}
      {check.result?.length === 0 && <Notice tone="good" title="The study is sound" />}
      {check.result?.[0] && (
        <Notice tone="danger" title="The study is damaged. Keep a copy, and open its latest backup.">
          {check.result.slice(0, 3).join('. ')}
        </Notice>
      )}
    </Card>
  );
}
