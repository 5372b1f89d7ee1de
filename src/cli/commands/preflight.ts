import type { Command } from 'commander';
import { type Check, type PreflightReport, ROLE_NAMES } from '../../contract/features/rig.ts';
import { capitalised } from '../../core/words.ts';
import { type JsonOption, jsonOption } from '../options.ts';
import { printResult, remark, textTable } from '../output.ts';
import { addRigOptions, applyRigOptions, type RigOptions } from '../rig-options.ts';
import { withRig } from '../with-rig.ts';

const MARKS: Record<Check['status'], string> = {
  passed: 'ok',
  warning: 'WARN',
  failed: 'FAIL',
  skipped: '-',
};

export function define(command: Command): void {
  addRigOptions(
    command.description('check both routers and take a short test capture').addOption(jsonOption()),
  ).action(async (options: RigOptions & JsonOption) => {
    const report = await withRig(async (call) => {
      await applyRigOptions(call, options);
      return call('rig.preflight');
    });
    printResult(options, report, inWords);
    const failure = report.checks.find(({ status }) => status === 'failed');
    if (!failure) return;
    remark(`Not ready. ${failure.finding}`);
    process.exitCode = 1;
  });
}

function inWords({ routers, checks, ready, simulated }: PreflightReport): string {
  const rows = checks.flatMap(({ status, title, finding, remedy }) => [
    [MARKS[status], title, finding],
    ...(remedy ? [['', '', `Remedy: ${remedy}`]] : []),
  ]);
  return [
    ...routers.map(({ role, model, firmware }) => `${capitalised(ROLE_NAMES[role])}: ${model}, ${firmware}`),
    textTable(rows),
    ...(ready ? [simulated ? 'The simulated routers are ready.' : 'Ready to capture.'] : []),
  ].join('\n');
}
