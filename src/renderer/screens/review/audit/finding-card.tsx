import { ArrowLeftRight, Copy, Eye, type LucideIcon, Router, Tag } from 'lucide-react';
import type { ReactElement } from 'react';
import { FINDING_TITLES, type Finding, type FindingKind, type Fix } from '../../../../core/audit/finding.ts';
import { counted } from '../../../../core/words.ts';
import { showWalks } from '../../../route.ts';
import { Button } from '../../../ui/button.tsx';
import { Badge } from '../../../ui/feedback.tsx';
import { LabelTag } from '../../../ui/label-tag.tsx';
import { Card, Row, Stack } from '../../../ui/layout.tsx';
import styles from './audit.module.css';

const ICONS: Record<FindingKind, LucideIcon> = {
  'reversed-block': ArrowLeftRight,
  mislabelled: Tag,
  duplicate: Copy,
  'rig-moved': Router,
};

interface FindingCardProps {
  finding: Finding;
  /** The finding may be out of date, so its fixes wait. */
  busy: boolean;
  onFix(fix: Fix): void;
}

export function FindingCard({ finding, busy, onFix }: FindingCardProps): ReactElement {
  const { kind, room, labels, message, walkIds, simulated, fixes } = finding;
  const Icon = ICONS[kind];
  return (
    <Card>
      <div className={styles.finding}>
        <span className={styles.mark}>
          <Icon aria-hidden />
        </span>
        <Stack gap={8}>
          <Row gap={10}>
            <h2>{FINDING_TITLES[kind]}</h2>
            <Badge>{room}</Badge>
            {simulated && <Badge tone="warning">Simulated</Badge>}
            {kind !== 'rig-moved' && labels.map((label) => <LabelTag key={label} label={label} />)}
          </Row>
          <p className="muted">{message}</p>
          <Row>
            <Button icon={Eye} onClick={() => showWalks(walkIds, FINDING_TITLES[kind])}>
              Show {counted(walkIds.length, 'walk')}
            </Button>
            {fixes.map((fix) => (
              <Button
                key={`${fix.description} ${fix.changes[0]!.ids[0]}`}
                disabled={busy}
                onClick={() => onFix(fix)}
              >
                {fix.description}
              </Button>
            ))}
          </Row>
        </Stack>
      </div>
    </Card>
  );
}
