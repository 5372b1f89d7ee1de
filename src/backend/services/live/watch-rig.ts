import { PacketTimer } from '../../../core/capture/packet-timer.ts';
import type { DetectionModel } from '../../../core/detection/detection-model.ts';
import { Detector } from '../../../core/detection/detector.ts';
import type { WalkEvent } from '../../../core/detection/walk-event.ts';
import { Failure } from '../../../core/failure.ts';
import type { Clock } from '../../clock.ts';
import type { LinkState, Source } from '../../sources/source.ts';

export interface RigWatcher {
  started(): void;
  /** On a clock that starts with the first packet. */
  event(event: WalkEvent): void;
  /** Why nothing can be detected for now, or null once it can again. */
  trouble(reason: string | null): void;
}

const SILENCE_MS = 5000;

/**
 * Detects on a source until `stopped` resolves, storing nothing, so it can run for weeks. It fails if the
 * rig never suited the model; trouble after that is reported and waited out.
 */
export async function watchRig(
  { source, model, clock }: { source: Source; model: DetectionModel; clock: Clock },
  watcher: RigWatcher,
  stopped: Promise<void>,
): Promise<void> {
  const [detector, timer] = [new Detector(model), new PacketTimer(source.intervalMs * 1000)];
  const broken = Promise.withResolvers<never>();
  let [work, trouble, originUs] = [Promise.resolve(), null as string | null, null as number | null];
  let cancelSilence = (): void => {};

  function setTrouble(reason: string | null): void {
    if (reason !== trouble) watcher.trouble(reason);
    trouble = reason;
  }

  function expectPackets(): void {
    cancelSilence();
    cancelSilence = clock.after(SILENCE_MS, () => setTrouble(trouble ?? 'No packets are arriving.'));
  }

  function noteLink(link: LinkState): void {
    if (link.state === 'ended') broken.reject(new Failure('unreachable', link.reason));
    if (link.state !== 'down') return;
    timer.restart();
    setTrouble(link.reason);
  }

  const starting = source.start({
    link: noteLink,
    skipped() {},
    packets(packets) {
      if (packets.length === 0) return;
      expectPackets();
      const timed = timer.stamp(packets, clock.nowUs());
      originUs ??= timed[0]!.tUs;
      for (const packet of timed) packet.tUs -= originUs;
      work = work.then(async () => {
        for (const event of (await detector.push(timed)).events) watcher.event(event);
        if (detector.obstacle) detector.requireJudged();
        setTrouble(detector.obstacle?.message ?? null);
      });
      work.catch(broken.reject);
    },
  });
  const running = starting.then(() => {
    expectPackets();
    watcher.started();
    return stopped;
  });
  try {
    await Promise.race([stopped, running, broken.promise]);
  } finally {
    await source.stop().finally(() => cancelSilence());
  }
  await work;
  for (const event of await detector.flush()) watcher.event(event);
}
