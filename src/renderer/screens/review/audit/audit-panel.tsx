import { RefreshCw, ScanSearch, ShieldCheck } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Audit } from '../../../../core/audit/audit.ts';
import type { Fix } from '../../../../core/audit/finding.ts';
import { counted } from '../../../../core/words.ts';
import { useAnswer, useCommand } from '../../../queries.ts';
import { linkTo } from '../../../route.ts';
import { Button, LinkButton } from '../../../ui/button.tsx';
import { EmptyState, ErrorNotice, ProgressBar } from '../../../ui/feedback.tsx';
import { Row } from '../../../ui/layout.tsx';
import { toast } from '../../../ui/toast.tsx';
import { useTask } from '../../../workers/use-task.ts';
import styles from './audit.module.css';
import { FindingCard } from './finding-card.tsx';

const PAGE_FINDINGS = 25;

export function AuditPanel(): ReactElement {
  const { result, progress, error, run, cancel } = useTask('audit');
  const change = useCommand('walks.change');
  const tally = useAnswer('walks.tally').data;
  const history = useAnswer('history.state').data;
  // Each of the two keeps its identity until a walk is added or edited.
  useEffect(() => {
    if (tally && history) void run({});
  }, [tally, history, run]);

  const apply = (fix: Fix): void =>
    change.mutate(fix, { onSuccess: () => toast(fix.description, 'Done. Undo takes it back.') });
  return (
    <div className={styles.panel}>
      <div className={styles.status}>
        {progress ? (
          <ProgressBar progress={progress} onCancel={cancel} />
        ) : (
          <Row justify="space-between">
            <p role="status">{result ? summaryOf(result) : 'The walks have not been checked.'}</p>
            <Button icon={RefreshCw} onClick={() => run({})}>
              Check again
            </Button>
          </Row>
        )}
      </div>
      <ErrorNotice error={error} />
      {result && <Findings audit={result} busy={progress !== null || change.isPending} onFix={apply} />}
    </div>
  );
}

function summaryOf({ checked, findings }: Audit): string {
  const found = findings.length
    ? `${counted(findings.length, 'finding')}. Nothing changes until you choose a fix`
    : 'no findings';
  return `Checked ${counted(checked, 'walk')}: ${found}.`;
}

function Findings({
  audit,
  busy,
  onFix,
}: {
  audit: Audit;
  busy: boolean;
  onFix(fix: Fix): void;
}): ReactElement {
  const [shown, setShown] = useState(PAGE_FINDINGS);
  const { checked, findings } = audit;
  if (checked === 0) {
    const actions = <LinkButton href={linkTo('import')}>Import walks</LinkButton>;
    return (
      <EmptyState icon={ScanSearch} title="No walks to check" actions={actions}>
        Once a room has a few walks in each direction, the audit compares each with the rest.
      </EmptyState>
    );
  }
  if (findings.length === 0) {
    return (
      <EmptyState icon={ShieldCheck} title="Nothing looks amiss">
        No walk seems mislabelled or repeated, no directions seem swapped, and no rig seems to have moved.
      </EmptyState>
    );
  }
  return (
    <>
      {findings.slice(0, shown).map((finding) => (
        <FindingCard key={`${finding.kind} ${finding.walkIds}`} finding={finding} busy={busy} onFix={onFix} />
      ))}
      {findings.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_FINDINGS)}>
          Show more ({counted(findings.length - shown, 'finding')} left)
        </Button>
      )}
    </>
  );
}
