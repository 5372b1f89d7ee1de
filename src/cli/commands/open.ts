import type { Command } from 'commander';
import { STUDY_EXTENSION } from '../../contract/features/workspace.ts';
import { launchWindow } from '../launch-window.ts';
import { remark } from '../output.ts';

export function define(command: Command): void {
  command
    .description('open the window, or serve a browser where it cannot open (the default)')
    .argument('[study]', 'a .walkwave file (default: the last one used)')
    .action(async (study: string | undefined) => {
      // As the default verb, this also receives every mistyped one.
      if (study && !study.toLowerCase().endsWith(`.${STUDY_EXTENSION}`)) {
        command.error(`error: '${study}' is neither a command nor a .${STUDY_EXTENSION} file`);
      }
      const obstacle = await launchWindow(study);
      if (obstacle === null) return;
      remark(
        `${obstacle}\nWalkwave is serving a browser instead. Open this address, and press Ctrl+C here to stop:`,
      );
      const { serveStudy } = await import('../serve-study.ts');
      await serveStudy(study, 0, console.log);
    });
}
