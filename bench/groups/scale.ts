import { counted } from '../../src/core/words.ts';
import { browser } from '../../test/support/chromium.ts';
import type { Group } from '../harness/group.ts';
import type { Row } from '../harness/row.ts';
import { scratchFolder } from '../harness/scratch.ts';
import { DefaultModel } from './scale/default-model.ts';
import { responsiveness } from './scale/responsiveness.ts';
import { Transfers } from './scale/transfers.ts';

export const scale: Group = {
  title: 'simulated studies of the paper’s size and far beyond, each in one room',
  needs: [browser],
  async *measure({ inputs, huge }) {
    const [model, transfers] = [new DefaultModel(inputs), new Transfers(inputs)];
    for (const walks of huge ? [400, 4000, 40_000] : [400, 4000]) {
      using scratch = scratchFolder();
      const study = scratch.copyOf(await inputs.study(walks));
      const named = (row: Row): Row => ({ ...row, work: `${counted(walks, 'walk')}: ${row.work}` });
      // The model comes before the window, so that each verdict has to ask it.
      for (const rows of [
        transfers.measure(study, walks),
        model.measure(study, walks),
        responsiveness(study, walks),
      ])
        for await (const row of rows) yield named(row);
    }
  },
};
