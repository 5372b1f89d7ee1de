import { appendFileSync } from 'node:fs';
import { packetsOf } from '../../src/core/csi/series.ts';
import { encodeRecord } from '../../src/core/formats/atheros/encoder.ts';
import { range } from '../../src/core/math/statistics.ts';
import { type Simulation, simulateSession } from '../../src/core/simulation/simulate-session.ts';
import { DIRECTIONS } from '../../src/core/walks/labels.ts';

/** A walk and the pause after it. */
const TURN_S = 10;
const SENDER = { rssiDbm: -40, channelMhz: 2462, transmitter: '02:00:00:00:00:01' };

/** A router's log of somebody who walks in each direction in turn. */
export function writeAtherosLog(
  path: string,
  records: number,
  simulation: Simulation & { rateHz: number },
): void {
  const perTurn = TURN_S * simulation.rateHz;
  for (const turn of range(records / perTurn)) {
    const walks = [{ label: DIRECTIONS[turn % DIRECTIONS.length]!, startS: 2, volunteer: 'passer-by' }];
    const series = simulateSession({ ...simulation, seed: simulation.seed + turn, durationS: TURN_S, walks });
    const encoded = packetsOf(series, turn * TURN_S * 1e6).map(({ layout, iq, tUs }, index) =>
      encodeRecord(
        { ...SENDER, layout, iq, deviceUs: tUs, sequence: (turn * perTurn + index) % 4096 },
        { framing: 'log', byteOrder: 'big' },
      ),
    );
    appendFileSync(path, Buffer.concat(encoded));
  }
}
