import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import { desktop } from '../../client.ts';
import { usePushedAnswer } from '../../queries.ts';
import { useAnnouncements } from './use-announcements.ts';
import { useRoomModel } from './use-room-model.ts';

/** What goes with a capture whichever screen is open: sounds, staying awake and retraining. */
export function CaptureCompanion(): ReactNode {
  const state = usePushedAnswer('capture.state').data;
  return state && <Companion state={state} />;
}

function Companion({ state }: { state: CaptureState }): null {
  useAnnouncements(state);
  // The desktop app keeps the computer awake from its main process.
  useWakeLock(state.status === 'running' && !desktop);
  useRetraining(state);
  return null;
}

function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null>;
    // The browser drops the lock whenever the page is hidden, and may refuse it on a low battery.
    const acquire = (): void => {
      lock = navigator.wakeLock.request().catch(() => null);
    };
    acquire();
    document.addEventListener('visibilitychange', acquire);
    return () => {
      document.removeEventListener('visibilitychange', acquire);
      void lock.then((held) => held?.release());
    };
  }, [wanted]);
}

/** Trains when a calibration is complete, and again whenever a walk is saved or the last one undone. */
function useRetraining(state: CaptureState): void {
  const { outcome, protocol, status } = state;
  const { keepsUp, retrain } = useRoomModel(state);
  const calibrated = !!protocol?.calibration && protocol.upcoming.length === 0;
  const savedId = outcome?.kind === 'saved' ? outcome.walk.id : null;
  const before = useRef({ savedId, calibrated });
  const respond = useEffectEvent((walksChanged: boolean, justCalibrated: boolean) => {
    if (justCalibrated || (walksChanged && state.retrain && keepsUp)) void retrain();
  });
  const undone = outcome === null && status === 'running';
  useEffect(() => {
    const walksChanged = savedId !== before.current.savedId && (savedId !== null || undone);
    respond(walksChanged, calibrated && !before.current.calibrated);
    before.current = { savedId, calibrated };
  }, [savedId, calibrated, undone]);
}
