// Preloaded into the command, to tell the benchmark the most memory that its process held, in kibibytes.
const { readFileSync, writeSync } = require('node:fs');

/** On Linux, `maxRSS` starts from the size of the parent process. */
function peakKibibytes() {
  if (process.platform !== 'linux') return String(process.resourceUsage().maxRSS);
  return readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s*(\d+)/)[1];
}

if (require('node:worker_threads').isMainThread) process.on('exit', () => writeSync(3, peakKibibytes()));
