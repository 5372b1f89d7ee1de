import '../no-eval.ts';
import { expose } from 'comlink';
import { type Problem, problemOf, type Reply, replyOf } from '../../contract/errors.ts';
import type { LivePackets } from '../../contract/features/capture.ts';
import { packetsOf } from '../../core/csi/series.ts';
import { loadDetectionModel } from '../../core/detection/detection-model.ts';
import { Detector, type Findings } from '../../core/detection/detector.ts';
import type { WalkEvent } from '../../core/detection/walk-event.ts';
import { decodeModel } from '../../core/models/model-file.ts';
import { selectFastestBackend } from './tensorflow-backend.ts';

let startDetector: () => Detector;
let detector: Detector;

/** Each call must be awaited before the next is made, starting with `load`. */
const detectorWorker = {
  load: (file: Uint8Array): Promise<Reply<void>> =>
    replyOf(async () => {
      const job = { report() {}, cache: new Map(), memoryBudgetBytes: Infinity, selectFastestBackend };
      const model = await loadDetectionModel(decodeModel(file), job);
      startDetector = () => new Detector(model);
      detector = startDetector();
    }),

  async push(packets: LivePackets): Promise<Findings & { obstacle: Problem | null }> {
    const findings = await detector.push(packetsOf({ ...packets, durationUs: Infinity }));
    return { ...findings, obstacle: detector.obstacle && problemOf(detector.obstacle) };
  },

  /** Why no packet of this recording could be judged, if none could. */
  checkJudged: (): Promise<Reply<void>> => replyOf(() => detector.requireJudged()),

  /** The next recording has a clock of its own. */
  async endRecording(): Promise<WalkEvent[]> {
    const events = await detector.flush();
    detector = startDetector();
    return events;
  },
};

export type DetectorWorker = typeof detectorWorker;

expose(detectorWorker);
