import { expect, it } from 'vitest';
import { asCaptured, exported, studioWith } from '../../support/exporting.ts';
import { simulatedTakes } from '../../support/simulated-takes.ts';
import { openStudio } from '../../support/studio.ts';

const short = { repeats: 1, durationS: 0.5 };

it('keeps simulated walks apart from real ones, and leaves out the excluded', async () => {
  const real = asCaptured(simulatedTakes({ ...short, volunteers: ['1', '2'] }));
  real[0].excluded = 'Tripped';
  const studio = studioWith([...real, ...simulatedTakes({ ...short, volunteers: ['3'] })]);
  expect(await exported(studio, 'npz', 'real.npz')).toMatchObject({
    walks: 7,
    packets: 70,
    simulated: false,
    notes: [expect.stringContaining('1 walk marked as excluded'), expect.stringContaining('4 simulated')],
  });
  expect(await studio.call('export.preview', { simulated: true })).toMatchObject({
    walks: 4,
    volunteers: 1,
    simulated: true,
  });
});

it('names the cause where there is nothing to export', async () => {
  await expect(exported(openStudio(), 'npz', 'a.npz')).rejects.toThrow('There are no walks');
  await expect(
    exported(studioWith(simulatedTakes(short)), 'npz', 'a.npz', { room: 'attic' }),
  ).rejects.toMatchObject({
    message: 'This study has no room named “attic”.',
    hint: 'It has “lab”.',
  });
});
