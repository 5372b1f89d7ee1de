import { expect, it } from 'vitest';
import { cliJson, runCli } from '../support/cli.ts';
import { faultyStudy } from '../support/faulty-study.ts';

it('lists findings without changing anything, and applies only the fix that is asked for', async () => {
  const { study, trueLabels } = faultyStudy();
  const before = await cliJson('walks', '--study', study);
  expect((await cliJson('audit', '--study', study)).findings).toMatchObject([
    {
      kind: 'reversed-block',
      room: 'lab',
      volunteers: expect.arrayContaining(['2']),
      labels: ['up', 'down'],
    },
    {
      kind: 'mislabelled',
      message: 'Walk 1 of volunteer 1 is labelled right, but it looks like the room’s left walks.',
    },
    { kind: 'duplicate', walkIds: [37, 36] },
  ]);
  expect((await runCli(['audit', '--study', study])).stdout).toContain('--fix 2  Relabel walk 1 as left');
  expect(await cliJson('walks', '--study', study)).toEqual(before);

  await cliJson('audit', '--study', study, '--fix', '1');
  const after = await cliJson('walks', '--study', study);
  expect(after.map(({ label }) => label)).toEqual(['right', ...trueLabels.slice(1)]);
});

it.each([
  ['--fix', '9', 'There is no fix 9: the audit offers 4 fixes.'],
  ['--room', 'attic', 'no walks in a room named “attic”'],
])('refuses %s %s', async (option, value, cause) => {
  const { status, stderr } = await runCli(['audit', '--study', faultyStudy().study, option, value]);
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
});
