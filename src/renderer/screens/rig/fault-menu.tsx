import { Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FAULT_NAMES, FAULTS, PASSING_FAULTS } from '../../../core/simulation/faults.ts';
import { useCommand, usePushedAnswer } from '../../queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Row } from '../../ui/layout.tsx';
import styles from './rig.module.css';

const LASTING_FAULTS = FAULT_NAMES.filter((fault) => !PASSING_FAULTS.includes(fault));

/** A button that makes the simulated routers misbehave; nothing on a real rig. */
export function FaultMenu(): ReactNode {
  const rig = usePushedAnswer('rig.state').data;
  const setFault = useCommand('rig.setFault');
  const [open, setOpen] = useState(false);
  if (rig?.settings.kind !== 'simulated') return null;
  return (
    <>
      <Button icon={Zap} onClick={() => setOpen(true)}>
        {rig.faults.length > 0 ? `Faults (${rig.faults.length} on)` : 'Faults'}
      </Button>
      {open && (
        <Dialog
          title="Faults in the simulated routers"
          summary="See what goes wrong with real ones before a study day does: switch a fault on, then run the preflight or a capture."
          width={700}
          onClose={() => setOpen(false)}
        >
          <div className={styles.faults}>
            {LASTING_FAULTS.map((fault) => (
              <CheckField
                key={fault}
                label={FAULTS[fault]}
                value={rig.faults.includes(fault)}
                onChange={(on) => setFault.mutate({ fault, on })}
              />
            ))}
          </div>
          <Row>
            <span className="muted">Once, now:</span>
            {PASSING_FAULTS.map((fault) => (
              <Button key={fault} size="small" onClick={() => setFault.mutate({ fault })}>
                {FAULTS[fault]}
              </Button>
            ))}
          </Row>
        </Dialog>
      )}
    </>
  );
}
