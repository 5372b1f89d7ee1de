import assert from 'node:assert/strict';
import { runImport } from '../../src/backend/import/import-job.ts';
import { Store } from '../../src/backend/store/store.ts';
import { median } from '../../src/core/math/statistics.ts';
import { browser, typePath } from '../../test/support/chromium.ts';
import { python } from '../../test/support/python.ts';
import { dataFile, referenceData } from '../../test/support/requirements.ts';
import { walkwave } from '../harness/command-line.ts';
import type { Group } from '../harness/group.ts';
import { runPeer } from '../harness/peer.ts';
import type { Peer, Row } from '../harness/row.ts';
import { IMPORT_SCREEN } from '../harness/sights.ts';
import { repeated, secondsFor, warmSeconds } from '../harness/timing.ts';
import { StudioWindow } from '../harness/window.ts';

const RUNS = 3;
const REAL_WALKS = 287;

export const importing: Group = {
  title: 'the real dataset’s 56 files into a saved study, against only reading them',
  needs: [python, browser, referenceData],
  async *measure({ inputs, scratch }) {
    const folder = await inputs.realFolder();
    const newStudy = (): string => scratch.path('imported.walkwave');
    const byCommand = async (path: string): Promise<number> => {
      const runs = await repeated(RUNS, () => walkwave('import', path, '--study', newStudy()));
      for (const { json } of runs) assert.equal(json.walks, REAL_WALKS);
      return median(runs.map(({ seconds }) => seconds));
    };

    const peer = await runPeer<Peer>('read_dataset.py', { folder, runs: RUNS });
    const warm = await warmSeconds(RUNS, () => importHere(folder, newStudy()));
    yield { work: 'Folder, warm', ours: warm, peer, target: { ratio: 1 } };

    const scripts = await repeated(RUNS, () =>
      secondsFor(() => runPeer('read_dataset.py', { folder, runs: 0 })),
    );
    const script = { name: `${peer.name}, whole script`, value: median(scripts) };
    yield {
      work: 'Folder, whole command',
      ours: await byCommand(folder),
      peer: script,
      target: { ratio: 1 },
    };
    yield { work: 'Zip, whole command', ours: await byCommand(dataFile('walks.zip')) };
    yield* inWindow(folder, newStudy());
  },
};

async function importHere(folder: string, study: string): Promise<void> {
  const store = new Store(study, { create: true });
  const { walks } = await runImport({ store, report() {} }, { paths: [folder], mode: 'automatic' });
  store.close();
  assert.equal(walks, REAL_WALKS);
}

async function* inWindow(folder: string, study: string): AsyncGenerator<Row> {
  await using window = await StudioWindow.launch();
  await window.open(study, 'import', IMPORT_SCREEN);
  await window.click(/^Choose files/, ['[role="dialog"]']);
  const chosen = await window.click(await typePath(window.page, folder), ['button', /^Import 56 files/]);
  yield { work: 'Folder, click to preview', ours: chosen };
  const imported = await window.click(/^Import 56 files/, ['main', /Imported 287 walks/]);
  yield { work: 'Folder, click to report', ours: imported };
}
