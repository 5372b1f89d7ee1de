import { describe, expect, it } from 'vitest';
import { auditWalks } from '../../../src/core/audit/audit.ts';
import { mirroredSubcarriers } from '../../../src/core/csi/layout.ts';
import { sliceSeries } from '../../../src/core/csi/series.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { range } from '../../../src/core/math/statistics.ts';
import { DEFAULT_LABELS, DIRECTIONS, oppositeOf } from '../../../src/core/walks/labels.ts';
import { memorySource, quietJob, type Take } from '../../support/memory-source.ts';
import { realTakes } from '../../support/real-walks.ts';
import { describeWith, referenceData } from '../../support/requirements.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';

const audit = async (takes: Take[], job = quietJob()) =>
  (await auditWalks(memorySource(takes), job)).findings;

const relabelled = (takes: Take[], labelOf: (take: Take, row: number) => string | false | undefined) =>
  takes.map((take, row) => ({ ...take, label: labelOf(take, row) || take.label }));

/** Swaps `label` and its opposite in the walks that `chosen` picks. */
const swapped = (takes: Take[], label: string, chosen: (take: Take) => boolean) =>
  relabelled(
    takes,
    (take) => chosen(take) && [label, oppositeOf(label)].includes(take.label) && oppositeOf(take.label),
  );

describe('the audit of simulated walks', () => {
  // Walk 20v + 5r + l + 1 is volunteer v + 1's repeat r of label l.
  const takes = simulatedTakes({ volunteers: ['1', '2', '3', '4'], labels: DEFAULT_LABELS, repeats: 4 });

  it('finds nothing in sound studies, however small or mixed', async () => {
    const narrow = simulatedTakes({ layout: { tx: 1, rx: 3, subcarriers: mirroredSubcarriers(1, 15) } });
    const rare = simulatedTakes({ volunteers: ['2'], labels: ['diagonal'] });
    const wide = simulatedTakes({ layout: { tx: 1, rx: 3, subcarriers: mirroredSubcarriers(44, 58) } });
    const mixed = [...takes, ...rare, ...narrow, ...wide, ...simulatedTakes({ rooms: ['hall'] })];
    for (const study of [[], takes.slice(0, 1), takes.slice(0, 5), takes.slice(0, 20), mixed])
      expect(await audit(study)).toEqual([]);
  });

  it('finds a reversed block, and blames no walk singly', async () => {
    const findings = await audit(swapped(takes, 'left', ({ volunteer }) => volunteer === '3'));
    expect(findings).toMatchObject([
      { kind: 'reversed-block', room: 'lab', labels: ['left', 'right'], simulated: true },
    ]);
    expect(findings[0].fixes).toEqual([
      {
        description: 'Swap left and right for volunteer 3',
        changes: [
          { ids: [41, 46, 51, 56], change: { label: 'left' } },
          { ids: [42, 47, 52, 57], change: { label: 'right' } },
        ],
      },
    ]);
  });

  it('offers both swaps when two volunteers disagree and there is no third', async () => {
    const findings = await audit(swapped(takes.slice(0, 40), 'up', ({ volunteer }) => volunteer === '2'));
    expect(findings).toMatchObject([{ kind: 'reversed-block', volunteers: ['1', '2'], fixes: [{}, {}] }]);
  });

  it('finds a reversed recording when there is only one volunteer', async () => {
    const sessions = takes.map((take) => ({ ...take, volunteer: 'me', recordingId: Number(take.volunteer) }));
    const [finding] = await audit(swapped(sessions, 'up', ({ recordingId }) => recordingId === 2));
    expect(finding.fixes[0].description).toBe('Swap up and down for recording 2');
  });

  it('finds a wrong direction, a walk that is empty, and an empty take that is not', async () => {
    const wrong = new Map([
      [0, 'up'],
      [24, 'left'],
      [43, 'empty'],
    ]);
    expect(await audit(relabelled(takes, (_, row) => wrong.get(row)))).toMatchObject([
      { kind: 'mislabelled', walkIds: [1], volunteers: ['1'], labels: ['up', 'left'] },
      { kind: 'mislabelled', walkIds: [25], labels: ['left', 'empty'] },
      { kind: 'mislabelled', walkIds: [44], labels: ['empty', 'down'] },
    ]);
  });

  it('finds copies, trimmed or filed elsewhere, but not replays or excluded ones', async () => {
    const real = takes.map((take) => ({ ...take, origin: 'imported' as const }));
    const copies = [
      { ...real[0], series: sliceSeries(real[0].series, 0.5e6, 4.5e6) },
      { ...real[1], room: 'hall', label: 'up' },
      { ...real[2], origin: 'replayed' as const },
      { ...real[3], excluded: 'Known copy' },
    ];
    expect(await audit([...real, ...copies])).toMatchObject([
      { kind: 'duplicate', walkIds: [81, 1], fixes: [{ description: 'Exclude walk 81' }] },
      { kind: 'duplicate', walkIds: [82, 2], message: expect.stringContaining('both up and right') },
    ]);
  });

  it('finds where the rig moved, in the middle of a volunteer’s session', async () => {
    const elsewhere = simulatedTakes({ rooms: ['rearranged'], volunteers: ['4', '5'], repeats: 3 });
    const findings = await audit([...takes, ...elsewhere.map((take) => ({ ...take, room: 'lab' }))]);
    expect(findings).toMatchObject([
      {
        kind: 'rig-moved',
        volunteers: ['4', '5'],
        walkIds: range(24).map((index) => 81 + index),
        fixes: [{ description: 'Exclude these 24 walks' }, { description: 'Exclude the 80 earlier walks' }],
      },
    ]);
  });
});

describeWith([referenceData], 'the audit of the real walks', () => {
  const job = quietJob();

  it('finds that volunteers 1 and 2 conflict in the meeting room, and no other wrong label', async () => {
    expect(await audit(await realTakes(), job)).toMatchObject([
      { kind: 'rig-moved', room: 'classroom', volunteers: ['1'] },
      {
        kind: 'reversed-block',
        room: 'meeting room',
        volunteers: ['1', '2'],
        labels: ['up', 'down'],
        simulated: false,
      },
    ]);
  });

  it('finds a reversal planted in any volunteer’s classroom walks', async () => {
    const takes = await realTakes();
    for (const volunteer of new Set(takes.map((take) => take.volunteer))) {
      for (const label of ['left', 'up']) {
        const planted = swapped(
          takes,
          label,
          (take) => take.room === 'classroom' && take.volunteer === volunteer,
        );
        const findings = (await audit(planted, job)).filter(
          ({ room, kind }) => room === 'classroom' && kind !== 'rig-moved',
        );
        expect(findings.map(({ fixes }) => fixes[0].description)).toEqual([
          `Swap ${label} and ${oppositeOf(label)} for volunteer ${volunteer}`,
        ]);
      }
    }
  });

  it('finds most planted slips, and accuses no other walk', async ({ annotate }) => {
    const [takes, random] = [await realTakes(), seededRandom(1)];
    let found = 0;
    for (let round = 0; round < 10; round++) {
      const rows = random.shuffled(range(takes.length)).slice(0, 8);
      const planted = relabelled(
        takes,
        ({ label }, row) =>
          rows.includes(row) && random.shuffled(DIRECTIONS).find((other) => other !== label),
      );
      const accused = (await audit(planted, job))
        .filter(({ kind }) => kind === 'mislabelled')
        .flatMap(({ walkIds }) => walkIds);
      expect(accused.filter((id) => !rows.includes(id - 1))).toEqual([]);
      found += accused.length;
    }
    await annotate(`${found} of 80 found`);
    expect(found).toBeGreaterThanOrEqual(68);
  });

  it('finds a whole file given another direction’s name', async () => {
    const inFile = ({ room, volunteer, label }: Take) =>
      room === 'classroom' && volunteer === '3' && label === 'up';
    const findings = await audit(
      relabelled(await realTakes(), (take) => inFile(take) && 'left'),
      job,
    );
    const [finding] = findings.filter(({ kind }) => kind === 'mislabelled');
    expect(finding).toMatchObject({ volunteers: ['3'], labels: ['left', 'up'] });
    expect(finding.walkIds.length).toBeGreaterThanOrEqual(4);
  });
});
