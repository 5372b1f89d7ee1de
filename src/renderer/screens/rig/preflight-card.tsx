import {
  CircleCheck,
  CircleMinus,
  CircleX,
  ListChecks,
  type LucideIcon,
  Play,
  TriangleAlert,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  type Check,
  type PreflightReport,
  type RigState,
  ROLE_NAMES,
} from '../../../contract/features/rig.ts';
import { capitalised, counted } from '../../../core/words.ts';
import { useCommand, useEvent } from '../../queries.ts';
import { linkTo } from '../../route.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { EmptyState, ErrorNotice, Loading, Notice } from '../../ui/feedback.tsx';
import { Card, Columns, Stat } from '../../ui/layout.tsx';
import styles from './rig.module.css';

/** In the order in which they are listed: what needs attention comes first. */
const ICONS: Record<Check['status'], LucideIcon> = {
  failed: CircleX,
  warning: TriangleAlert,
  passed: CircleCheck,
  skipped: CircleMinus,
};

/** `prepare` answers whether the settings on screen are in force. */
export function PreflightCard({
  state,
  prepare,
}: {
  state: RigState;
  prepare(): Promise<boolean>;
}): ReactElement {
  const preflight = useCommand('rig.preflight', { showsError: true });
  const [soFar, setSoFar] = useState<Check[]>([]);
  const setup = JSON.stringify([state.settings, state.faults]);
  const [checkedSetup, setCheckedSetup] = useState(setup);
  useEvent('rig.checked', (checks) => {
    setSoFar(checks);
    setCheckedSetup(setup);
  });
  const run = async (): Promise<void> => {
    setSoFar([]);
    if (await prepare()) preflight.mutate();
  };
  const running = state.busyWith === 'preflight' || preflight.isPending;
  // A verdict on other settings would mislead.
  const report = running || checkedSetup !== setup ? undefined : preflight.data;
  const button = (
    <Button variant="primary" icon={Play} disabled={running || state.busyWith !== null} onClick={run}>
      Run preflight
    </Button>
  );
  return (
    <Card title="Preflight" summary="Checks both routers and takes a short test capture" actions={button}>
      <ErrorNotice error={preflight.error} />
      <div aria-live="polite">{report && <Verdict report={report} />}</div>
      {report?.capture && <Measured capture={report.capture} />}
      {(report || running) && <CheckList checks={report?.checks ?? soFar} />}
      {running && <Loading>{soFar.length > 1 ? 'Taking a test capture' : 'Checking the rig'}</Loading>}
      {!report && !running && (
        <EmptyState icon={ListChecks} title="Check the rig before volunteers arrive">
          Only CSI that really arrives proves a set-up. Any fault comes with its cause and its remedy, and
          nothing is saved to the study.
        </EmptyState>
      )}
    </Card>
  );
}

function Verdict({
  report: { ready, simulated, checks, routers },
}: {
  report: PreflightReport;
}): ReactElement {
  const warnings = checks.filter(({ status }) => status === 'warning').length;
  const subject = simulated ? 'The simulated rig' : 'The rig';
  return (
    <Notice
      tone={ready ? (warnings ? 'warning' : 'good') : 'danger'}
      title={`${subject} is ${ready ? 'ready' : 'not ready'}${ready && warnings ? `, with ${counted(warnings, 'warning')}` : ''}`}
      actions={ready && <LinkButton href={linkTo('capture')}>Go to Capture</LinkButton>}
    >
      {routers.map(({ role, model, firmware }) => (
        <p key={role} className="small truncated" title={`${model}, ${firmware}`}>
          {capitalised(ROLE_NAMES[role])}: {model}, {firmware}
        </p>
      ))}
    </Notice>
  );
}

function Measured({ capture }: { capture: NonNullable<PreflightReport['capture']> }): ReactElement {
  return (
    <Columns minWidth={110}>
      <Stat label="Packets/s" value={capture.rateHz.toFixed(1)} />
      <Stat label="Streams × chains × tones" value={capture.shape.replaceAll('x', ' × ')} />
      <Stat label="Signal by chain (dBm)" value={capture.chainRssiDbm.join(', ').replaceAll('-', '−')} />
    </Columns>
  );
}

function CheckList({ checks }: { checks: Check[] }): ReactElement {
  const ordered = Object.keys(ICONS).flatMap((status) => checks.filter((check) => check.status === status));
  return (
    <ul className={styles.checks} aria-label="Checks">
      {ordered.map(({ id, title, status, finding, remedy }) => {
        const Icon = ICONS[status];
        return (
          <li key={id} data-status={status}>
            <Icon role="img" aria-label={status} />
            <span>{title}</span>
            <div>
              <p>{finding}</p>
              {remedy && <p className={styles.remedy}>{remedy}</p>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
