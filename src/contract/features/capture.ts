import { z } from 'zod';
import type { Layout } from '../../core/csi/layout.ts';
import type { Origin, Walk } from '../../core/walks/walk.ts';
import { command } from '../command.ts';
import type { Problem } from '../errors.ts';
import { label, name } from '../fields.ts';

const countdownS = z.number().min(0).max(60);
const durationS = z.number().min(0.5).max(600);

/** Where a recording is made, and who is there. */
const scene = z.object({ room: name, volunteer: name.nullable() });
export type Scene = z.output<typeof scene>;

const captureSetup = scene.extend({
  countdownS,
  durationS,
  /** Whether the window retrains the room's model, once it has one, after each new walk. */
  retrain: z.boolean(),
});
export type CaptureSetup = z.output<typeof captureSetup>;

export interface WalkInProgress {
  label: string;
  phase: 'countdown' | 'walking' | 'saving';
  /** The length of this phase, and what was left of it when the state was sent. */
  lengthMs: number;
  remainingMs: number;
}

/** How a cued walk ended. A saved one has been committed with its packets; its flags are the verdict. */
export type Outcome = { serial: number; label: string } & (
  | { kind: 'saved'; walk: Walk }
  | { kind: 'lost'; reason: string }
  | { kind: 'cancelled' }
);

export interface CaptureState extends CaptureSetup {
  status: 'stopped' | 'connecting' | 'running' | 'stopping';
  /** These two are null unless it is running. */
  origin: Origin | null;
  recordingId: number | null;
  walk: WalkInProgress | null;
  outcome: Outcome | null;
  /** Why nothing is being saved although it should be. It outlasts a capture that a fault has stopped. */
  alarm: string | null;
  /** Why the last start failed, or what stopped the capture. */
  problem: Problem | null;
}

/** The last few seconds of the link. */
export interface LinkHealth {
  rateHz: number;
  /** The share of the packets asked for that did not arrive. */
  loss: number;
  rssiDbm: number | null;
  /** Committed to the study since the capture started. */
  storedPackets: number;
  /** Records that were not kept since the capture started, commonest reason first. */
  skipped: { reason: string; records: number }[];
}

/** New packets of one layout, in order. Above 200 a second (fewer on wide channels) they are evenly thinned. */
export interface LivePackets {
  recordingId: number;
  layout: Layout;
  /** On the recording's clock, as walks are. */
  tUs: Float64Array;
  /** [packet][stream][tone][real, imaginary]. */
  iq: Int16Array;
}

export const captureCommands = {
  'capture.state': command().returns<CaptureState>(),
  /** Starts the rig, and answers once it runs. A scene given here holds for this capture alone. */
  'capture.start': command(scene.partial().prefault({})).returns<void>(),
  /** Cancels a walk in progress, and answers once everything is saved and nothing is left running. */
  'capture.stop': command().returns<void>(),
  /** Kept in the study. Another room or volunteer starts a new recording. */
  'capture.configure': command(captureSetup.partial()).returns<void>(),
  /** Starts the countdown to a walk. How it ends comes as the state's `outcome`. */
  'capture.cue': command(
    z.object({ label, countdownS: countdownS.optional(), durationS: durationS.optional() }),
  ).returns<void>(),
  'capture.cancel': command().returns<void>(),
  /** Cues the last walk again. Once the new one is saved, the old one is excluded. */
  'capture.retake': command().returns<void>(),
};

export interface CaptureEvents {
  'capture.state': CaptureState;
  /** About 30 times a second, while packets arrive. */
  'capture.packets': LivePackets;
  /** About 4 times a second, while it runs. */
  'capture.health': LinkHealth;
}
