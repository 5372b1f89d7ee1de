import type {
  CaptureState,
  Outcome,
  ProtocolProgress,
  WalkInProgress,
} from '../../../contract/features/capture.ts';
import { pathOf } from '../../../core/capture/paths.ts';
import { EMPTY } from '../../../core/walks/labels.ts';
import { capitalised, counted } from '../../../core/words.ts';

/** What the stage shows. The tone alone tells the state from across the room. */
export interface CueWords {
  tone: 'calm' | 'countdown' | 'walking' | 'alarm';
  headline: string;
  detail: string;
  /** The walk that it is about. */
  label?: string;
}

export interface VerdictWords {
  tone: 'good' | 'warning' | 'danger';
  headline: string;
  detail: string;
}

export function cueWords({ status, alarm, walk, protocol, problem }: CaptureState): CueWords {
  if (alarm)
    return {
      tone: 'alarm',
      headline: 'Not saving',
      detail: [alarm, problem?.hint].filter(Boolean).join(' '),
    };
  if (walk) return walkWords(walk);
  if (status === 'connecting') return calm('Connecting', 'Checking the routers and waiting for packets.');
  if (status === 'stopping') return calm('Stopping', 'Saving the last packets and leaving the routers idle.');
  if (protocol) return protocolWords(protocol);
  if (status === 'running') return calm('Ready', 'An arrow key records a walk, and E an empty room.');
  return calm(
    'Not capturing',
    'Start, and label each walk with one key. Or calibrate: four guided walks make a model.',
  );
}

export function verdictWords(outcome: Outcome | null): VerdictWords | null {
  if (!outcome || outcome.kind === 'cancelled') return null;
  if (outcome.kind === 'lost')
    return { tone: 'danger', headline: 'Not saved', detail: outcome.problem.message };
  const { label, flags, packets } = outcome.walk;
  if (flags.length === 0) {
    return {
      tone: 'good',
      headline: 'Saved',
      detail: `${capitalised(label)}, ${counted(packets, 'packet')}`,
    };
  }
  return {
    tone: 'warning',
    headline: 'Flagged',
    detail: `Saved as ${label}. ${flags.map(({ message }) => message).join('. ')}`,
  };
}

/** Where to be when the walk starts. */
function placeWords(label: string): string {
  if (label === EMPTY) return 'Everybody leaves the room.';
  const path = pathOf(label);
  return path ? `Start at ${path.from}.` : 'Take your place.';
}

function calm(headline: string, detail: string): CueWords {
  return { tone: 'calm', headline, detail };
}

function walkWords({ label, phase }: WalkInProgress): CueWords {
  if (phase === 'countdown')
    return { tone: 'countdown', label, headline: capitalised(label), detail: placeWords(label) };
  if (phase === 'saving') return { ...calm('Stop', 'Saving the walk.'), label };
  if (label === EMPTY)
    return { tone: 'walking', label, headline: 'Stay out', detail: 'Recording the empty room.' };
  const path = pathOf(label);
  const detail = path ? `From ${path.from} to ${path.to}.` : 'Recording.';
  return { tone: 'walking', label, headline: path ? `Walk ${label}` : capitalised(label), detail };
}

function protocolWords({
  upcoming: [next],
  paused,
  before,
  done,
  skipped,
  calibration,
}: ProtocolProgress): CueWords {
  if (!next) {
    const tally = `${counted(done, 'take')} recorded${skipped ? `, ${skipped} skipped` : ''}.`;
    return calm('All done', calibration ? `${tally} They become this room's model.` : tally);
  }
  const { label, volunteer } = next;
  if (paused) {
    const words = calm(
      done + skipped > 0 ? 'Paused' : 'Planned',
      `Next: ${label}, volunteer ${volunteer}. ${placeWords(label)}`,
    );
    return { ...words, label };
  }
  const who = before === 'handover' ? `Change to volunteer ${volunteer}.` : `Volunteer ${volunteer}.`;
  return {
    ...calm(`Next: ${label}`, label === EMPTY ? placeWords(label) : `${who} ${placeWords(label)}`),
    label,
  };
}
