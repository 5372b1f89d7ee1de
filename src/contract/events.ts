import type { TrainingProgress } from '../core/models/pipeline.ts';
import type { CaptureEvents } from './features/capture.ts';
import type { LiveEvents } from './features/live.ts';
import type { RigEvents } from './features/rig.ts';
import type { WorkspaceEvents } from './features/workspace.ts';

/** Everything that the backend pushes, by name. */
export interface Events extends RigEvents, CaptureEvents, LiveEvents, WorkspaceEvents {
  /** Something other than packets was written to the study, so answers to queries may be stale. */
  'study.changed': null;
  'job.progress': TrainingProgress & { jobId: string | undefined };
}

export type EventName = keyof Events;
export type StudioEvent = { [Name in EventName]: { name: Name; payload: Events[Name] } }[EventName];

export type Emit = <Name extends EventName>(name: Name, payload: Events[Name]) => void;

/** Returns the function that stops listening. */
export type On = <Name extends EventName>(
  name: Name,
  listener: (payload: Events[Name]) => void,
) => () => void;
