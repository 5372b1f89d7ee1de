import type { TimedPacket } from '../../../src/core/csi/packet.ts';
import type { DetectionModel } from '../../../src/core/detection/detection-model.ts';
import { Detector } from '../../../src/core/detection/detector.ts';
import { verdictOf, type WalkEvent } from '../../../src/core/detection/walk-event.ts';

export interface TrueWalk {
  label: string;
  startUs: number;
  endUs: number;
}

export interface Session {
  packets: TimedPacket[];
  walks: TrueWalk[];
}

/** Every walk is exactly one of right, wrong, unsure, missed and split. */
export interface Score {
  walks: number;
  right: number;
  wrong: number;
  unsure: number;
  missed: number;
  split: number;
  /** Right, and told no later than 1 s after the walk's end. */
  inTime: number;
  /** Events beyond the first in a walk, and events outside every walk. */
  spurious: number;
}

export async function detect(model: DetectionModel, packets: TimedPacket[]): Promise<WalkEvent[]> {
  const detector = new Detector(model);
  return [...(await detector.push(packets)).events, ...(await detector.flush())];
}

/** An event belongs to the walk that holds its middle. A walk is right if it has one event, sure and of its direction. */
export function scoreEvents(events: WalkEvent[], walks: TrueWalk[]): Score {
  const score = { ...NO_SCORE, walks: walks.length, spurious: events.length };
  for (const walk of walks) {
    const own = events.filter(({ startUs, endUs }) => {
      const middleUs = (startUs + endUs) / 2;
      return walk.startUs <= middleUs && middleUs < walk.endUs;
    });
    const outcome = outcomeOf(own, walk);
    score[outcome]++;
    if (own.length > 0) score.spurious--;
    if (outcome === 'right' && own[0].toldUs <= walk.endUs + 1e6) score.inTime++;
  }
  return score;
}

export async function scoreSession(model: DetectionModel, { packets, walks }: Session): Promise<Score> {
  return scoreEvents(await detect(model, packets), walks);
}

export function totalScore(scores: Score[]): Score {
  const total = { ...NO_SCORE };
  for (const score of scores)
    for (const key of Object.keys(total) as (keyof Score)[]) total[key] += score[key];
  return total;
}

const NO_SCORE: Score = {
  walks: 0,
  right: 0,
  wrong: 0,
  unsure: 0,
  missed: 0,
  split: 0,
  inTime: 0,
  spurious: 0,
};

function outcomeOf(events: WalkEvent[], { label }: TrueWalk) {
  if (events.length !== 1) return events.length ? 'split' : 'missed';
  if (verdictOf(events[0]) === label) return 'right';
  return events[0].sure ? 'wrong' : 'unsure';
}
