import { expect, it } from 'vitest';
import { isShort, rowTable } from '../../bench/harness/row.ts';

const peer = { name: 'peer', value: 0.3 };

it.each([
  [{ ours: 0.1, peer, target: { ratio: 2 } }, false],
  [{ ours: 0.2, peer, target: { ratio: 2 } }, true],
  [{ ours: 0.2, peer, target: { ratio: 1 }, unit: 'share' }, true],
  [{ ours: 0.2, peer, target: { atMost: 0.1 } }, true],
  [{ ours: 0, target: { atMost: 0 } }, false],
  [{ ours: 99, target: { atLeast: 100 } }, true],
  [{ ours: Number.NaN, target: { atMost: 1 } }, true],
  [{ ours: 9, peer }, false],
])('judges %j short: %s', (row, short) => {
  expect(isShort({ work: 'Work', ...row })).toBe(short);
});

it('prints the ratio to the peer or, with none, to the target', () => {
  const table = rowTable([
    { work: 'SVM', ours: 0.2, peer, target: { ratio: 2 } },
    { work: 'Open', ours: 0.8, target: { atMost: 1 } },
  ]);
  expect(table.split('\n').map((line) => line.split(/ {2,}/).join('|'))).toEqual([
    'Work|Ours|Peer|Ratio|Target|Met|Note',
    'SVM|200 ms|300 ms (peer)|1.50×|≥ 2×|NO',
    'Open|800 ms|1.25×|≤ 1 s|yes',
  ]);
});
