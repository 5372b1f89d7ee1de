import { expect, it } from 'vitest';
import { systemClock } from '../../src/backend/clock.ts';
import { browser, expectAccessible, openApp } from '../support/browser.ts';
import { describeWith } from '../support/requirements.ts';
import { standInRouters } from '../support/rig.ts';
import { newStudyPath } from '../support/studio.ts';
import { writeStudy } from '../support/write-study.ts';

async function openRigScreen() {
  const app = await openApp({ study: writeStudy(newStudyPath(), []), screen: 'rig' });
  const press = (name: string) => app.page.getByRole('button', { name, exact: true }).click();
  const see = (text: string) => app.page.getByText(text).first().waitFor();
  return { ...app, press, see };
}

describeWith([browser], 'the Rig screen', () => {
  it('checks the simulated routers, explains a fault, and changes their Wi-Fi and back', async () => {
    const { page, press, see } = await openRigScreen();
    await see('Check the rig before');
    await expectAccessible(page, 'rig-empty');
    await press('Run preflight');
    await see('The simulated rig is ready');
    await expectAccessible(page, 'rig-ready');

    await press('Faults');
    await page.getByLabel('The receiver has no CSI device').click();
    await expectAccessible(page, 'rig-faults');
    await press('Close');
    await see('Check the rig before');
    await press('Run preflight');
    await see('The simulated rig is not ready');
    expect(
      await page.getByRole('list', { name: 'Checks' }).getByRole('listitem').first().textContent(),
    ).toMatch(/no CSI device.*Flash/);
    await expectAccessible(page, 'rig-failed');

    await page.getByLabel('Channel').selectOption('6');
    await press('Show on routers');
    await see('joined, on 2462 MHz');
    await expectAccessible(page, 'rig-wifi');
    await press('Apply to both routers');
    await see('joined, on 2437 MHz');
    await press('Restore the backups');
    await see('joined, on 2462 MHz');
  });

  it('sets up two routers, past a bad address, a wrong password and a changed host key', async () => {
    const { rig, settings, secrets } = await standInRouters(systemClock);
    const { page, press, see, restart } = await openRigScreen();
    const field = (router: string, label: string) =>
      page.getByRole('group', { name: router }).getByLabel(label, { exact: true });
    await press('recvCSI2 over UDP');
    await expectAccessible(page, 'rig-udp');
    await press('Routers over SSH');
    for (const [router, { host, port }] of [
      ['Access point', settings.accessPoint],
      ['Client', settings.client],
    ] as const) {
      await field(router, 'Host').fill(host);
      await field(router, 'Port').fill(String(port));
      await field(router, 'Password').fill(router === 'Client' ? 'wrong' : secrets.accessPoint);
    }
    await field('Client', 'Host').fill('127.0.0.1:1');
    await page.keyboard.press('Enter');
    await see('must not include the port');
    await expectAccessible(page, 'rig-unsaved');
    await field('Client', 'Host').fill('127.0.0.1');
    await press('Run preflight');
    await see('The client refused the password');

    rig.setFault('changed-host-key', true);
    await field('Client', 'Password').fill(secrets.client);
    await press('Run preflight');
    await see('host key has changed');
    await page.getByRole('group', { name: 'Access point' }).getByRole('button', { name: 'Forget' }).click();
    await press('Forget host key');
    await press('Run preflight');
    await see('The rig is ready');
    await expectAccessible(page, 'rig-real');

    await restart();
    await page.getByRole('navigation').getByRole('link', { name: 'Rig' }).click();
    expect(await field('Client', 'Port').inputValue()).toBe(String(settings.client.port));
    expect(await field('Client', 'Password').getAttribute('placeholder')).toBe('None');
  });
});
