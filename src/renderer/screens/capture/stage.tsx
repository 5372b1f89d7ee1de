import { CircleCheck, CircleX, Maximize2, Minimize2, RotateCcw, TriangleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Keys } from '../../ui/keys.tsx';
import { labelIcon } from '../../ui/label-tag.tsx';
import { send } from './actions.ts';
import { type CueWords, cueWords, verdictWords } from './cue-words.ts';
import { RoomDiagram } from './room-diagram.tsx';
import styles from './stage.module.css';
import { useRemainingMs } from './use-remaining.ts';

const VERDICT_ICONS = { good: CircleCheck, warning: TriangleAlert, danger: CircleX };

/** The cue and the state, large enough to read from across the room. `children` are the controls. */
export function Stage({ state, children }: { state: CaptureState; children: ReactNode }): ReactElement {
  const [filling, setFilling] = useState(false);
  const words = cueWords(state);
  return (
    <section className={styles.stage} data-tone={words.tone} data-filling={filling} aria-label="Cue">
      <div className={styles.scene}>
        <Verdict state={state} />
        <Cue state={state} words={words} />
      </div>
      <div className={styles.controls}>
        <div>{children}</div>
        <IconButton
          icon={filling ? Minimize2 : Maximize2}
          label={filling ? 'Show the whole screen (F)' : 'Fill the window with the cue (F)'}
          onClick={() => setFilling(!filling)}
        />
      </div>
      <Keys
        title="Cue"
        bindings={[
          { keys: ['f'], description: 'Fill the window with the cue', action: () => setFilling(!filling) },
        ]}
      />
    </section>
  );
}

function Cue({ state, words }: { state: CaptureState; words: CueWords }): ReactElement {
  const { walk, protocol } = state;
  const leftMs = useRemainingMs(walk?.remainingMs ?? protocol?.restingMs ?? 0, state);
  const seconds = Math.max(1, Math.ceil(leftMs / 1000));
  const progress = walk?.phase === 'walking' ? 1 - leftMs / walk.lengthMs : undefined;
  const Icon = words.tone === 'alarm' ? TriangleAlert : words.label !== undefined && labelIcon(words.label);
  return (
    <div className={styles.cue}>
      <div className={styles.words}>
        <div aria-live={words.tone === 'alarm' ? 'assertive' : 'polite'}>
          <h2 data-long={words.headline.length > 11}>
            {Icon && <Icon aria-hidden strokeWidth={2.75} />}
            <span className="truncated">{words.headline}</span>
          </h2>
          <p>{words.detail}</p>
        </div>
        {!walk && !state.alarm && protocol?.restingMs != null && <p>Counting down in {seconds} s.</p>}
      </div>
      {words.tone === 'countdown' && <div className={styles.count}>{seconds}</div>}
      {words.tone !== 'alarm' && <RoomDiagram label={words.label} progress={progress} />}
      {progress !== undefined && <div className={styles.progress} style={{ scale: `${progress} 1` }} />}
    </div>
  );
}

function Verdict({ state: { outcome, walk, status, alarm } }: { state: CaptureState }): ReactElement {
  const words = walk ? null : verdictWords(outcome);
  const Icon = words && VERDICT_ICONS[words.tone];
  return (
    <div className={styles.verdict} data-tone={words?.tone} role="status" aria-label="Last walk">
      {words && Icon && (
        <>
          <Icon aria-hidden />
          <strong>{words.headline}</strong>
          <span>{words.detail}</span>
          <Button
            icon={RotateCcw}
            shortcut="R"
            disabled={status !== 'running' || !!alarm}
            onClick={() => send('capture.retake')}
          >
            Retake
          </Button>
        </>
      )}
    </div>
  );
}
