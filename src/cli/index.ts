import { Command } from 'commander';
import { APP_VERSION } from '../backend/version.ts';
import { problemOf } from '../contract/errors.ts';
import { remark } from './output.ts';

const VERBS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  open: () => import('./commands/open.ts'),
  serve: () => import('./commands/serve.ts'),
  import: () => import('./commands/import.ts'),
  inspect: () => import('./commands/inspect.ts'),
  record: () => import('./commands/record.ts'),
  walks: () => import('./commands/walks.ts'),
  evaluate: () => import('./commands/evaluate.ts'),
  train: () => import('./commands/train.ts'),
  predict: () => import('./commands/predict.ts'),
  models: () => import('./commands/models.ts'),
  detect: () => import('./commands/detect.ts'),
  audit: () => import('./commands/audit.ts'),
  experiment: () => import('./commands/experiment.ts'),
  report: () => import('./commands/report.ts'),
  export: () => import('./commands/export.ts'),
  preflight: () => import('./commands/preflight.ts'),
  rig: () => import('./commands/rig.ts'),
  backup: () => import('./commands/backup.ts'),
  check: () => import('./commands/check.ts'),
  withdraw: () => import('./commands/withdraw.ts'),
};

const program = new Command('walkwave')
  .description('A studio for Wi-Fi sensing. With no command, it opens the window.')
  .version(APP_VERSION)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see the options.');

// Only the verb asked for is loaded, since each run pays for what it imports.
const asked = process.argv[2] ?? 'open';
for (const verb of Object.hasOwn(VERBS, asked) ? [asked] : Object.keys(VERBS)) {
  (await VERBS[verb]!()).define(program.command(verb, { isDefault: verb === 'open' }));
}

// `walkwave walks | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  const { message, hint } = problemOf(error);
  remark(hint ? `${message}\n${hint}` : message);
  process.exitCode = 1;
}
