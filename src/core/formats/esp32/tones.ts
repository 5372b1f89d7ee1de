import { mirroredSubcarriers } from '../../csi/layout.ts';
import type { Packet } from '../../csi/packet.ts';
import { sharedLayout } from '../layouts.ts';
import type { Esp32Line } from './line.ts';

type Tones = Pick<Packet, 'layout' | 'iq'>;

/** A training field: how many pairs are printed, and which of them are tones. */
interface Block {
  pairs: number;
  subcarriers: readonly number[];
}

const LEGACY: Block = { pairs: 64, subcarriers: mirroredSubcarriers(1, 26) };
const HT20: Block = { pairs: 57, subcarriers: mirroredSubcarriers(1, 28) };
const HT40: Block = { pairs: 117, subcarriers: mirroredSubcarriers(2, 58) };
const HE20: Block = { pairs: 245, subcarriers: mirroredSubcarriers(2, 122) };

/** Classic chips print the legacy block first, so it is the one that all their packets share. */
const CLASSIC_LENGTHS = new Set([128, 256, 376, 380, 384, 612]);

/** By number of values. The C5 leaves the guard bands out and the C6 prints them; STBC prints two blocks. */
const WIFI6_BLOCKS = new Map<number, Block>([
  [106, { ...LEGACY, pairs: 53 }],
  [114, HT20],
  [228, HT20],
  [234, HT40],
  [468, HT40],
  [490, HE20],
  [128, LEGACY],
  [256, { ...HT40, pairs: 128 }],
  [512, { ...HE20, pairs: 256 }],
]);

const GARBAGE_PAIRS = 2;
const trimmedSubcarriers = new Map<string, readonly number[]>();

/** Undefined where the number of values fits no packet. */
export function tonesOf(line: Esp32Line): Tones | undefined {
  const { firmware, values } = line;
  if (firmware === 'console' && values.length === 2 * LEGACY.subcarriers.length) {
    return pick(values, LEGACY.subcarriers, (_, index) => index);
  }
  if (firmware !== 'wifi6') {
    return CLASSIC_LENGTHS.has(values.length) ? readBlock(line, LEGACY, line.hasSecondaryChannel) : undefined;
  }
  const block = WIFI6_BLOCKS.get(values.length);
  return block && readBlock(line, block, isCentred(values, block.pairs));
}

/** Tones either ascend around a centre, or run from DC up and then from the lowest up. */
function readBlock({ values, firstWordInvalid }: Esp32Line, block: Block, centred: boolean): Tones {
  const { pairs, subcarriers } = block;
  const positionOf = (subcarrier: number): number => (subcarrier + (centred ? pairs >> 1 : pairs)) % pairs;
  if (!firstWordInvalid) return pick(values, subcarriers, positionOf);
  const key = `${pairs} ${centred}`;
  if (!trimmedSubcarriers.has(key)) {
    trimmedSubcarriers.set(
      key,
      subcarriers.filter((subcarrier) => positionOf(subcarrier) >= GARBAGE_PAIRS),
    );
  }
  return pick(values, trimmedSubcarriers.get(key)!, positionOf);
}

/** These lines do not give the secondary channel, so the order is read from where the null tones lie. */
function isCentred(values: number[], pairs: number): boolean {
  const levelAt = (position: number): number => Math.hypot(values[2 * position]!, values[2 * position + 1]!);
  const middle = pairs >> 1;
  const hasGuardBands = pairs % 2 === 0;
  if (hasGuardBands) return levelAt(middle - 2) + levelAt(middle + 2) > levelAt(2) + levelAt(pairs - 2);
  return levelAt(middle) === 0 && levelAt(0) > 0;
}

function pick(
  values: number[],
  subcarriers: readonly number[],
  positionOf: (subcarrier: number, index: number) => number,
): Tones {
  const iq = new Int16Array(subcarriers.length * 2);
  for (const [index, subcarrier] of subcarriers.entries()) {
    const position = positionOf(subcarrier, index);
    iq[2 * index] = values[2 * position + 1]!;
    iq[2 * index + 1] = values[2 * position]!;
  }
  return { layout: sharedLayout(1, 1, subcarriers), iq };
}
