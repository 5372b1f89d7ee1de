import type { Command } from 'commander';
import { nodeJob } from '../../backend/node-job.ts';
import { auditTasks } from '../../contract/tasks/audit.ts';
import type { Audit } from '../../core/audit/audit.ts';
import { FINDING_TITLES, type Fix } from '../../core/audit/finding.ts';
import { Failure } from '../../core/failure.ts';
import { counted } from '../../core/words.ts';
import { type JsonOption, jsonOption, parseWholeNumber, type StudyOption, studyOption } from '../options.ts';
import { printResult, showProgress } from '../output.ts';
import { withStudio } from '../with-studio.ts';

interface Options extends StudyOption, JsonOption {
  room?: string;
  fix?: number;
}

export function define(command: Command): void {
  command
    .description('look for wrong labels, duplicate walks and signs that the rig has moved')
    .addOption(studyOption())
    .option('--room <name>', 'only this room')
    .option('--fix <number>', 'apply the fix that the audit lists under this number', parseWholeNumber)
    .addOption(jsonOption())
    .action((options: Options) =>
      withStudio(options.study, async ({ call }) => {
        const audit = await auditTasks.audit(call, { room: options.room }, nodeJob(showProgress));
        if (options.fix === undefined) return printResult(options, audit, inWords);
        const applied = chosenFix(audit, options.fix);
        await call('walks.change', applied);
        printResult(
          options,
          { ...audit, applied },
          () =>
            `Applied: ${applied.description}. Review can undo it. The other fixes now have new numbers: run the audit again to list them.`,
        );
      }),
    );
}

function chosenFix({ findings }: Audit, number: number): Fix {
  const fixes = findings.flatMap((finding) => finding.fixes);
  const fix = fixes[number - 1];
  if (fix) return fix;
  throw new Failure(
    'not-found',
    `There is no fix ${number}: the audit offers ${counted(fixes.length, 'fix', 'fixes')}.`,
    'Run it without --fix to list them.',
  );
}

function inWords({ checked, findings }: Audit): string {
  if (findings.length === 0) return `Checked ${counted(checked, 'walk')} and found nothing amiss.`;
  let number = 0;
  const paragraphs = findings.map(({ kind, room, simulated, message, fixes }) =>
    [
      `${FINDING_TITLES[kind]} (${room}${simulated ? ', simulated' : ''})`,
      `  ${message}`,
      ...fixes.map(({ description }) => `  --fix ${++number}  ${description}`),
    ].join('\n'),
  );
  const total = `Checked ${counted(checked, 'walk')}: ${counted(findings.length, 'finding')}. Nothing was changed.`;
  return [...paragraphs, total].join('\n\n');
}
