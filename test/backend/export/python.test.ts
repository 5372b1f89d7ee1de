import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runTask } from '../../../src/contract/tasks.ts';
import { awkwardTakes, exported, studioWith } from '../../support/exporting.ts';
import { quietJob } from '../../support/memory-source.ts';
import { python, pythonJson } from '../../support/python.ts';
import { describeWith } from '../../support/requirements.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';

async function expectedWalks({ call }) {
  const walks = await call('walks.list');
  const series = await call('walks.read', { revisions: walks.map((walk) => walk.revision) });
  return walks.map(({ id, label, volunteer, room, origin }, row) => {
    const { layout, tUs, iq } = series[row];
    return { id, label, volunteer, room, origin, ...layout, tUs: [...tUs], iq: [...iq] };
  });
}

describeWith([python], 'Python', () => {
  it('reads the same values from the .npz with NumPy, without pickle', async () => {
    const studio = studioWith(awkwardTakes());
    const { folder, notes } = await exported(studio, 'npz', 'walks.npz');
    const read = await pythonJson(
      folder,
      `
import json, numpy as np
d, walks = np.load('walks.npz', allow_pickle=False), []
for prefix in ['', '1x3x10/']:
    a = lambda name: d[prefix + name]
    csi, t, ends = a('csi'), a('t_us'), a('offsets')
    assert csi.dtype == np.complex64
    for i, picks in enumerate(a('grid')):
        own = slice(ends[i], ends[i + 1])
        ticks = np.arange(len(picks)) * a('duration_us')[i] / len(picks)
        assert np.allclose(abs(t[picks] - ticks), abs(t[own][:, None] - ticks).min(axis=0))
        assert ends[i] <= picks.min() and picks.max() < ends[i + 1]
        walks.append(dict(id=int(a('walk')[i]), label=a('label')[i], volunteer=a('volunteer')[i] or None,
            room=a('room')[i], origin=a('origin')[i], tx=csi.shape[1], rx=csi.shape[2],
            subcarriers=a('subcarriers').tolist(), tUs=t[own].tolist(),
            iq=np.stack([csi[own].real, csi[own].imag], -1).ravel().tolist()))
print(json.dumps(sorted(walks, key=lambda walk: walk['id'])))`,
    );
    expect(read).toEqual(await expectedWalks(studio));
    expect(notes).toEqual([expect.stringContaining('1x3x10/csi')]);
  });

  it('reads the same values from the Parquet with pandas and pyarrow', async () => {
    const studio = studioWith(awkwardTakes());
    const { folder } = await exported(studio, 'parquet', 'walks.parquet');
    const read = await pythonJson(
      folder,
      `
import json, numpy as np, pandas as pd, pyarrow.parquet as pq
pq.read_table('walks.parquet').validate(full=True)
walks = []
for id, rows in pd.read_parquet('walks.parquet').groupby('walk'):
    first = rows.iloc[0]
    walks.append(dict(id=int(id), label=first.label, volunteer=None if pd.isna(first.volunteer) else first.volunteer,
        room=first.room, origin=first.origin, tx=int(first.tx), rx=int(first.rx),
        subcarriers=first.subcarriers.tolist(), tUs=rows.t_us.tolist(),
        iq=np.stack([np.stack(rows['real']), np.stack(rows['imag'])], -1).ravel().tolist()))
print(json.dumps(walks))`,
    );
    expect(read).toEqual(await expectedWalks(studio));
  });

  it('finds the folds that evaluate uses', async () => {
    const studio = studioWith(simulatedTakes({ durationS: 1 }));
    const { folder } = await exported(studio, 'npz', 'walks.npz', { seed: 5 });
    for (const [array, split] of [
      ['fold', { kind: 'volunteer' }],
      ['shuffled_fold', { kind: 'kfold', repeats: 1 }],
    ] as const) {
      const { runId } = await runTask(
        'evaluate',
        { spec: { kind: 'knn' }, split, seed: 5 },
        studio.call,
        quietJob(),
      );
      const { folds } = await studio.call('runs.walks', { id: runId });
      const script = `import numpy as np; d = np.load('walks.npz'); f = d['${array}']; print([d['walk'][f == k].tolist() for k in np.unique(f)])`;
      expect(await pythonJson(folder, script)).toEqual(folds.map(({ test }) => test));
    }
  });

  it("reads the CSV tree as the paper's files are read: 504 columns, 100 rows a walk", async () => {
    const takes = simulatedTakes({ volunteers: ['1'], labels: ['left'], repeats: 2, loss: 0.1 });
    const { folder } = await exported(studioWith(takes), 'csv', 'tree');
    const { shape, tones, first } = await pythonJson(
      folder,
      `
import json, numpy as np, pandas as pd
rows = pd.read_csv('tree/Dataset/1/lab/Left_direction.csv', header=None).to_numpy()
h = rows[100, 56:280] * np.exp(1j * rows[100, 280:])
print(json.dumps(dict(shape=rows.shape, tones=rows[7, :56].tolist(), first=np.stack([h.real, h.imag], -1).ravel().round().astype(int).tolist())))`,
    );
    expect(takes[0].series.tUs.length).toBeLessThan(100);
    expect(shape).toEqual([200, 504]);
    expect(tones).toEqual([...Array(56).keys()]);
    expect(first).toEqual([...takes[1].series.iq.subarray(0, 448)]);
  });

  it('gets a score from the five lines in the manual', async () => {
    const manual = readFileSync(new URL('../../../docs/exporting.md', import.meta.url), 'utf8');
    const [, script] = manual.match(/```python\n(.*?)```/s)!;
    const { folder } = await exported(studioWith(simulatedTakes({ loss: 0.05 })), 'npz', 'walks.npz');
    expect(script.trim().split('\n')).toHaveLength(5);
    expect(await pythonJson(folder, script)).toBeGreaterThan(0.3);
  });
});
