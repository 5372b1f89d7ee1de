import type { Command } from 'commander';
import { type JsonOption, jsonOption, parseWholeNumber } from '../options.ts';
import { printResult } from '../output.ts';
import { serveStudy } from '../serve-study.ts';

export function define(command: Command): void {
  command
    .description('serve the studio to a browser on this computer, and print its address')
    .option('--study <file>', 'the study to open or start (default: the last one used)')
    .option('--port <number>', 'the port (default: any free one)', parseWholeNumber)
    .addOption(jsonOption())
    .action((options: JsonOption & { study?: string; port?: number }) =>
      serveStudy(options.study, options.port ?? 0, (url) => printResult(options, { url }, () => url)),
    );
}
