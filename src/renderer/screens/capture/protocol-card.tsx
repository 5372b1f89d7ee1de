import { ClipboardList } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { CaptureState, ProtocolProgress } from '../../../contract/features/capture.ts';
import { capitalised, counted } from '../../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ProgressBar } from '../../ui/feedback.tsx';
import { Keys } from '../../ui/keys.tsx';
import { labelColour, labelIcon } from '../../ui/label-tag.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { send } from './actions.ts';
import styles from './capture.module.css';
import { PlanDialog } from './plan-dialog.tsx';

export function ProtocolCard({ state }: { state: CaptureState }): ReactElement {
  const [planning, setPlanning] = useState(false);
  if (state.protocol) return <Progress protocol={state.protocol} />;
  const plan = (): void => setPlanning(true);
  return (
    <Card
      title="Protocol"
      actions={
        <Button size="small" icon={ClipboardList} shortcut="G" disabled={!!state.walk} onClick={plan}>
          Plan
        </Button>
      }
    >
      <p className="muted small">
        Be led through a whole day: volunteers × directions × repeats, with spoken cues.
      </p>
      <Keys
        title="Protocol"
        bindings={[{ keys: ['g'], description: 'Plan a protocol', enabled: !state.walk, action: plan }]}
      />
      {planning && <PlanDialog state={state} onClose={() => setPlanning(false)} />}
    </Card>
  );
}

function Progress({ protocol }: { protocol: ProtocolProgress }): ReactElement {
  const { total, done, skipped, upcoming, calibration } = protocol;
  const [ending, setEnding] = useState(false);
  const left = total - done - skipped;
  return (
    <Card
      title={calibration ? 'Calibration' : 'Protocol'}
      actions={
        <Button size="small" variant="quiet" onClick={() => (left ? setEnding(true) : send('protocol.end'))}>
          End
        </Button>
      }
    >
      <ProgressBar
        progress={{ stage: `${done} of ${counted(total, 'take')}`, fraction: total ? done / total : 1 }}
      />
      {left > 0 && (
        <ol className={styles.upcoming} aria-label="Next steps">
          {[...upcoming.entries()].map(([place, { volunteer, label }]) => {
            const Icon = labelIcon(label);
            return (
              <li key={place} title={`${capitalised(label)}, ${volunteer}`}>
                <Icon
                  role="img"
                  aria-label={`${label}, ${volunteer}`}
                  strokeWidth={2.5}
                  color={labelColour(label)}
                />
              </li>
            );
          })}
        </ol>
      )}
      {skipped > 0 && (
        <Row justify="space-between">
          <span className="muted">{skipped} skipped</span>
          <Button size="small" onClick={() => send('protocol.restoreSkipped')}>
            Bring back
          </Button>
        </Row>
      )}
      {ending && (
        <Dialog
          title="End this protocol?"
          summary={`${counted(left, 'take')} of the plan will be forgotten. Every walk recorded so far is kept.`}
          action={{ label: 'End it', danger: true, run: () => send('protocol.end') }}
          onClose={() => setEnding(false)}
        />
      )}
    </Card>
  );
}
