import { useState } from 'react';
import type { CaptureState } from '../../../contract/features/capture.ts';
import type { ModelInfo } from '../../../contract/features/learning.ts';
import { call } from '../../client.ts';
import { choosePath } from '../../files/choose-paths.ts';
import { Observable, useObservable } from '../../observable.ts';
import { toastError } from '../../ui/toast.tsx';
import { DetectionRun, type RunState } from './detection-run.ts';

export interface Setup {
  source: 'rig' | 'file';
  modelId: number;
  room: string;
  /** Blank for nobody in particular. */
  volunteer: string;
  path: string | null;
  speed: number;
}

export interface Detection {
  setup: Setup;
  change(change: Partial<Setup>): void;
  model: ModelInfo;
  run: RunState;
  active: boolean;
  chooseFile(): Promise<string | undefined>;
  toggle(): void;
}

const currentRun = new Observable<DetectionRun | null>(null);
const NO_RUN = new Observable<RunState>({
  phase: 'ended',
  recordingId: null,
  readings: [],
  obstacle: null,
  error: null,
});

/** What has been chosen, what follows from it, and the run. `models` can all detect, and there is at least one. */
export function useDetection(models: readonly ModelInfo[], capture: CaptureState): Detection {
  const current = useObservable(currentRun);
  const run = useObservable(current?.state ?? NO_RUN);
  const [chosen, setChosen] = useState<Partial<Setup>>({});
  const change = (more: Partial<Setup>): void => setChosen((before) => ({ ...before, ...more }));
  const active = run.phase !== 'ended';
  const { setup, model } = settle(
    active ? { ...chosen, modelId: current!.modelId } : chosen,
    models,
    capture,
  );

  async function chooseFile(): Promise<string | undefined> {
    const path = await choosePath({ kind: 'file', title: 'Choose a capture to replay' });
    if (path) change({ path });
    return path;
  }

  async function start(): Promise<void> {
    const scene = { room: setup.room, volunteer: setup.volunteer || null };
    if (capture.status !== 'stopped') return currentRun.set(new DetectionRun(model.id, null));
    if (setup.source === 'rig')
      return currentRun.set(new DetectionRun(model.id, () => startRig(scene, model)));
    const path = setup.path ?? (await chooseFile());
    if (path)
      currentRun.set(
        new DetectionRun(model.id, () => call('live.replay', { ...scene, path, speed: setup.speed })),
      );
  }

  const toggle = (): void => void (active ? current!.stop() : start()).catch(toastError);
  return { setup, change, model, run, active, chooseFile, toggle };
}

async function startRig(
  scene: Pick<CaptureState, 'room' | 'volunteer'>,
  { labels }: ModelInfo,
): Promise<void> {
  await call('capture.start', scene);
  // Left alone, the simulated room would stay empty.
  if ((await call('capture.state')).origin === 'simulated') await call('live.wander', { labels });
}

/** A running capture dictates the scene. Otherwise a rig stands where Capture says, and a file where the model is from. */
function settle(
  chosen: Partial<Setup>,
  models: readonly ModelInfo[],
  capture: CaptureState,
): { setup: Setup; model: ModelInfo } {
  const running = capture.status === 'running';
  const source = running ? (capture.origin === 'replayed' ? 'file' : 'rig') : (chosen.source ?? 'rig');
  const rigScene = { room: capture.room, volunteer: capture.volunteer ?? '' };
  const knownRoom = running ? capture.room : (chosen.room ?? (source === 'rig' ? capture.room : undefined));
  const model =
    models.find(({ id }) => id === chosen.modelId) ??
    models.find(({ rooms }) => rooms.includes(knownRoom!)) ??
    models[0]!;
  const usual = source === 'rig' ? rigScene : { room: model.rooms[0]!, volunteer: '' };
  return {
    model,
    setup: { path: null, speed: 1, ...usual, ...chosen, ...(running && rigScene), source, modelId: model.id },
  };
}
