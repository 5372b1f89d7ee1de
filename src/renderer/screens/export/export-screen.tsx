import { Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { EXPORT_FORMATS, type ExportFormat, type ExportPreview } from '../../../contract/features/exports.ts';
import { megabytes } from '../../../core/words.ts';
import { choosePath } from '../../files/choose-paths.ts';
import { useAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, Loaded } from '../../ui/feedback.tsx';
import { Card, Row, Screen, Stack, Stat } from '../../ui/layout.tsx';
import styles from './export.module.css';
import { ExportOutcome } from './export-outcome.tsx';
import { FORMAT_CARDS } from './formats.ts';
import { useWriting } from './use-writing.tsx';
import { NoWalks, type WalkScope, WalkScopeFields } from './walk-scope.tsx';

export function ExportScreen(): ReactElement {
  const tally = useAnswer('walks.tally');
  return (
    <Screen title="Export" summary="Take the walks to Python, or make them ready to publish">
      <Loaded query={tally}>{(rows) => (rows.length ? <Exporter /> : <NoWalks purpose="export" />)}</Loaded>
    </Screen>
  );
}

function Exporter(): ReactElement {
  const [scope, setScope] = useState<WalkScope>({});
  const preview = useAnswer('export.preview', scope, { keepLast: true });
  const studyName = useAnswer('study.info').data?.name ?? 'walks';
  const writing = useWriting('export.run');
  const stem = `${studyName}${preview.data?.simulated ? ' simulated' : ''}`;

  async function start(format: ExportFormat): Promise<void> {
    const path = await choosePath(FORMAT_CARDS[format].place(stem));
    if (path) writing.run({ ...scope, format, path });
  }

  return (
    <Stack gap={16}>
      {writing.status}
      {writing.result && <ExportOutcome result={writing.result} />}
      <Card
        title="What goes out"
        actions={<WalkScopeFields value={scope} onChange={setScope} labelPlace="beside" />}
      >
        <Loaded query={preview}>{(contents) => <Contents {...contents} />}</Loaded>
      </Card>
      <div className={styles.formats}>
        {EXPORT_FORMATS.map((format) => {
          const { title, icon: Icon, description, place, usage } = FORMAT_CARDS[format];
          return (
            <section key={format} aria-label={title} className={styles.format}>
              <Icon aria-hidden />
              <div>
                <h2>{title}</h2>
                <p className="muted">{description}</p>
              </div>
              <pre>{usage(place(stem).name ?? '')}</pre>
              <Row justify="space-between">
                <span className="muted small">
                  {preview.data && `About ${megabytes(preview.data.bytes[format])}`}
                </span>
                <Button
                  icon={Upload}
                  disabled={writing.busy || !preview.isSuccess}
                  onClick={() => start(format)}
                >
                  Export…
                </Button>
              </Row>
            </section>
          );
        })}
      </div>
    </Stack>
  );
}

function Contents({ walks, packets, volunteers, rooms, simulated, notes }: ExportPreview): ReactElement {
  const counts = { Walks: walks, Packets: packets, Volunteers: volunteers, Rooms: rooms };
  return (
    <Stack gap={8}>
      <Row gap={48}>
        {Object.entries(counts).map(([label, count]) => (
          <Stat key={label} label={label} value={count.toLocaleString('en')} />
        ))}
        {simulated && <Badge tone="warning">Simulated</Badge>}
      </Row>
      {notes.length > 0 && <p className="muted small">{notes.join(' ')}</p>}
    </Stack>
  );
}
