import { type Layout, mirroredSubcarriers, PAPER_LAYOUT } from '../../src/core/csi/layout.ts';
import { DEFAULT_LABELS } from '../../src/core/walks/labels.ts';
import { simulatedTakes } from '../../test/support/simulated-takes.ts';
import { writeStudy } from '../../test/support/write-study.ts';

export interface Radio {
  layout: Layout;
  rateHz: number;
}

export const PAPER_RADIO: Radio = { layout: PAPER_LAYOUT, rateHz: 20 };
/** Three antennas on a 40 MHz channel: a walk is eleven times the size of the paper's. */
export const WIDE_RADIO: Radio = {
  layout: { tx: 3, rx: 3, subcarriers: mirroredSubcarriers(2, 58) },
  rateHz: 50,
};

interface StudyPlan {
  room: string;
  seed: number;
  radio: Radio;
  /** Their codes begin with this. */
  people: string;
  walks: number;
}

/** One room, with ten times the walks coming from about three times the volunteers. */
export function writeSimulatedStudy(path: string, { room, seed, radio, people, walks }: StudyPlan): void {
  const rounds = walks / DEFAULT_LABELS.length;
  const repeats = Math.ceil(Math.sqrt(rounds));
  for (let volunteer = 0; volunteer * repeats < rounds; volunteer++) {
    const own = {
      volunteers: [`${people}${volunteer + 1}`],
      repeats: Math.min(repeats, rounds - volunteer * repeats),
    };
    writeStudy(path, simulatedTakes({ ...radio, ...own, rooms: [room], labels: DEFAULT_LABELS, seed }));
  }
}
