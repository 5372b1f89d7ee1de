import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { systemClock } from '../../src/backend/clock.ts';
import { cliJson, runCli, startCli } from '../support/cli.ts';
import { standInRouters } from '../support/rig.ts';
import { newStudyPath } from '../support/studio.ts';

const record = (study: string, flags: string) => [
  'record',
  '--study',
  study,
  '--room',
  'lab',
  ...flags.split(' '),
];

describe('walkwave record', () => {
  it('records walks from the simulated routers that a model can learn', async () => {
    const study = newStudyPath();
    const flags = '--simulate --speed 10 --volunteer 1 --label left right --walks 3';
    expect(await cliJson(...record(study, flags))).toMatchObject({ walks: 6 });
    const walks = await cliJson('walks', '--study', study);
    expect(walks.map(({ label }) => label)).toEqual(['left', 'right', 'left', 'right', 'left', 'right']);
    for (const walk of walks) {
      expect(walk).toMatchObject({ room: 'lab', volunteer: '1', origin: 'simulated' });
      expect(walk.packets).toBeGreaterThan(80);
    }
    expect((await cliJson('evaluate', '--study', study)).accuracy).toBeGreaterThan(0.8);
  });

  it('records from routers at an address, and names a wrong password', async () => {
    const { settings, secrets } = await standInRouters(systemClock);
    const [accessPoint, client] = [settings.accessPoint, settings.client].map(
      ({ host, port }) => `${host}:${port}`,
    );
    const command = record(
      newStudyPath(),
      `--access-point ${accessPoint} --client ${client} --label empty --countdown 0 --duration 1 --json`,
    );

    const refused = await runCli(command, { WALKWAVE_PASSWORD: 'wrong' });
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('password') });
    const { stdout, stderr } = await runCli(command, {
      WALKWAVE_ACCESS_POINT_PASSWORD: secrets.accessPoint,
      WALKWAVE_CLIENT_PASSWORD: secrets.client,
    });
    expect(JSON.parse(stdout || '{}').recorded, stderr).toMatchObject([
      { origin: 'captured', label: 'empty', volunteer: null },
    ]);
  });

  it.skipIf(process.platform === 'win32')('keeps the walks saved before Ctrl+C', async () => {
    const study = newStudyPath();
    const child = startCli(
      record(study, '--simulate --speed 5 --volunteer 1 --label up --walks 1000 --json'),
    );
    createInterface(child.stderr).on('line', (line) => line.startsWith('2 of') && child.kill('SIGINT'));
    const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    expect(status).toBe(130);
    expect(JSON.parse(output).walks).toBeGreaterThan(0);
    expect(await cliJson('walks', '--study', study)).toHaveLength(JSON.parse(output).walks);
  });

  it.each([
    ['--simulate --label left', 'needs a volunteer'],
    ['--simulate --label empty --walks 0', '1 or more'],
    ['--simulate --label empty --duration 0', 'duration:'],
    ['--label empty --speed 5', 'only works with --simulate'],
  ])('refuses %s before it makes a study', async (flags, reason) => {
    const study = newStudyPath();
    expect(await runCli(record(study, flags))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(reason),
    });
    expect(existsSync(study)).toBe(false);
  });
});
