import { chromium, type Page } from 'playwright-core';
import { program } from './requirements.ts';

export const browser = program('chromium', 'apt-get install chromium', 'WALKWAVE_CHROMIUM');

const QUIET = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const launchChromium = () => chromium.launch({ executablePath: browser.path, args: QUIET });

/** Fills in the browser host's file chooser, and answers with the button that confirms it. */
export async function typePath(page: Page, path: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Path', { exact: true }).fill(path);
  return dialog.getByRole('button', { name: /^(Choose|Save)$/ });
}
