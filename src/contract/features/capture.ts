import { z } from 'zod';
import type { LinkReading } from '../../core/capture/link-meter.ts';
import { type Step, stepCount } from '../../core/capture/protocol-plan.ts';
import type { Layout } from '../../core/csi/layout.ts';
import { EMPTY } from '../../core/walks/labels.ts';
import type { Origin, Walk } from '../../core/walks/walk.ts';
import { command } from '../command.ts';
import type { Problem } from '../errors.ts';
import { label, name } from '../fields.ts';

const MAX_STEPS = 5000;

const countdownS = z.number().min(0).max(60);
const durationS = z.number().min(0.5).max(600);

/** Where a recording is made, and who is there. */
const scene = z.object({ room: name, volunteer: name.nullable() });
export type Scene = z.output<typeof scene>;

const captureSetup = z.object({
  room: name,
  volunteer: name,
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
export type Ending =
  { kind: 'saved'; walk: Walk } | { kind: 'lost'; problem: Problem } | { kind: 'cancelled' };

/** `serial` tells each outcome from the one before. */
export type Outcome = Ending & { serial: number; label: string };

const distinct = (values: string[]): boolean =>
  new Set(values.map((value) => value.toLowerCase())).size === values.length;

const protocolSettings = z.object({
  room: name,
  countdownS,
  durationS,
  /** Each step then follows the last by itself, after `restS`. */
  handsFree: z.boolean().default(false),
  restS: z.number().min(0).max(600).default(2),
  /** It ends by training the room's model. */
  calibration: z.boolean().default(false),
});
export type ProtocolSettings = z.output<typeof protocolSettings>;

export const protocolPlan = protocolSettings
  .extend({
    volunteers: z
      .array(name)
      .min(1, 'name at least one')
      .max(500)
      .refine(distinct, 'each may be named only once'),
    labels: z
      .array(label.refine((text) => text !== EMPTY, 'empty takes are counted apart, so leave “empty” out'))
      .min(1, 'name at least one')
      .max(100)
      .refine(distinct, 'each may be named only once'),
    repeats: z.int().min(1),
    emptyTakes: z.int().nonnegative(),
  })
  .refine((plan) => stepCount(plan) <= MAX_STEPS, `A protocol can have at most ${MAX_STEPS} takes.`);
export type ProtocolPlan = z.output<typeof protocolPlan>;

export interface ProtocolProgress extends ProtocolSettings {
  total: number;
  done: number;
  skipped: number;
  /** The step under way or next due, and a few after it. None once the protocol is finished. */
  upcoming: Step[];
  /** What must happen before the first of them: a new volunteer comes in, or this one goes to another mark. */
  before: 'handover' | 'move' | null;
  paused: boolean;
  /** What was left of a hands-free rest when the state was sent. */
  restingMs: number | null;
}

export interface CaptureState extends Scene, Omit<CaptureSetup, keyof Scene> {
  status: 'stopped' | 'connecting' | 'running' | 'stopping';
  /** These two are null unless it is running. */
  origin: Origin | null;
  recordingId: number | null;
  walk: WalkInProgress | null;
  outcome: Outcome | null;
  protocol: ProtocolProgress | null;
  /** Why nothing is being saved although it should be. It outlasts a capture that a fault has stopped. */
  alarm: string | null;
  /** Why the last start failed, or what stopped the capture. */
  problem: Problem | null;
}

/** The last few seconds of the link. */
export interface LinkHealth extends LinkReading {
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
  /** A study has one protocol at a time. It is kept in the study, and begins paused. */
  'protocol.begin': command(protocolPlan).returns<void>(),
  /** Resumes a paused protocol, starting the rig if need be; otherwise cues its next step. */
  'protocol.advance': command().returns<void>(),
  /** Cancels a walk in progress. */
  'protocol.pause': command().returns<void>(),
  /** Passes over the next step, or all that are left of its volunteer's. */
  'protocol.skip': command(z.object({ what: z.enum(['step', 'volunteer']) })).returns<void>(),
  'protocol.restoreSkipped': command().returns<void>(),
  'protocol.setHandsFree': command(z.object({ handsFree: z.boolean() })).returns<void>(),
  /** Forgets the plan. Its walks stay. */
  'protocol.end': command().returns<void>(),
};

export interface CaptureEvents {
  'capture.state': CaptureState;
  /** About 30 times a second, while packets arrive. */
  'capture.packets': LivePackets;
  /** About 4 times a second, while it runs. */
  'capture.health': LinkHealth;
}
